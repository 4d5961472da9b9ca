import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export interface Java {
  program: string;
  /** What `java -version` printed; it tells one build from another. */
  build: string;
}

/** Neo4j 5.26 supports no other, and does not start on 24 or later. */
const SUITABLE = /version "(17|21)[."-]/;

/** Folders in which package managers and installers put one Java beside another. */
const SHELVES = [
  '/usr/lib/jvm',
  '/usr/lib64/jvm',
  '/Library/Java/JavaVirtualMachines',
  join(homedir(), '.sdkman', 'candidates', 'java'),
  ...['Eclipse Adoptium', 'Java'].map((vendor) => join(process.env.ProgramFiles ?? '/opt', vendor)),
];

const HOMEBREW = ['/opt/homebrew', '/usr/local'].flatMap((prefix) =>
  [21, 17].map((version) => `${prefix}/opt/openjdk@${version}/bin/java`),
);

/** The first of `programs` that runs and is a Java that Neo4j supports. */
export async function findJava(programs: string[]): Promise<Java | undefined> {
  for (const program of programs) {
    const answer = await promisify(execFile)(program, ['-version'], { timeout: 30_000 }).catch(
      () => undefined,
    );
    if (answer && SUITABLE.test(answer.stderr)) return { program, build: answer.stderr };
  }
  return undefined;
}

export function installedJavas(): string[] {
  const chosen = process.env.JAVA_HOME ? [join(process.env.JAVA_HOME, 'bin', 'java')] : [];
  return [...chosen, 'java', ...SHELVES.flatMap(javasIn), ...HOMEBREW];
}

export function javasIn(shelf: string): string[] {
  if (!existsSync(shelf)) return [];
  const inside = process.platform === 'darwin' ? 'Contents/Home/bin' : 'bin';
  return readdirSync(shelf).map((name) => join(shelf, name, inside, 'java'));
}
