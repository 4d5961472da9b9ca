import { spawn, type ChildProcess } from 'node:child_process';
import type { Connection } from '../../src/domain/connection.js';
import { packageFile } from '../../src/domain/package-file.js';

export interface CliOptions {
  /** Without one, the command starts a local Neo4j in `env.NOSOGRAPH_HOME` or the run's temporary home. */
  connection?: Connection;
  env?: Record<string, string>;
  cwd?: string;
  input?: string;
}

export interface CliResult {
  /** Null where a signal ended the process. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunningCli {
  child: ChildProcess;
  done: Promise<CliResult>;
  /** The first match in what the process has printed or will print; rejects if it ends without one. */
  printed(pattern: RegExp): Promise<RegExpMatchArray>;
}

/** Runs the built command line to its end. A failure is a result, not an exception. */
export const runCli = (args: string[], options?: CliOptions) => startCli(args, options).done;

export const startCli = (args: string[], options?: CliOptions) =>
  startNode([packageFile('bin/nosograph.js'), ...args], options);

export function startNode(args: string[], { connection, env, cwd, input }: CliOptions = {}): RunningCli {
  const remote = connection && {
    NEO4J_URI: connection.uri,
    NEO4J_USERNAME: connection.username,
    NEO4J_PASSWORD: connection.password,
    NEO4J_DATABASE: connection.database,
  };
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...remote, ...env } });
  child.stdin.on('error', () => undefined).end(input);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  const done = new Promise<CliResult>((resolve) =>
    child.once('close', (code) => resolve({ code, ...output })),
  );

  const printed = (pattern: RegExp) =>
    new Promise<RegExpMatchArray>((resolve, reject) => {
      const look = () => {
        const match = output.stdout.match(pattern) ?? output.stderr.match(pattern);
        if (match) resolve(match);
      };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
      look();
      void done.then(({ stderr }) => reject(new Error(`It ended without printing ${pattern}:\n${stderr}`)));
    });
  return { child, done, printed };
}
