import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { packageFile } from '../../../src/domain/package-file.js';

/** Worker threads, the keeper and `runCli` all run from dist/. */
export default function setUpRun() {
  execFileSync(process.execPath, [packageFile('scripts/build.js')], { stdio: 'inherit' });
  const home = process.env.NOSOGRAPH_HOME!;
  return () => rmSync(home, { recursive: true, force: true });
}
