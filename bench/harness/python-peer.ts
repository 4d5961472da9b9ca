import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packageFile } from '../../src/domain/package-file.js';

export interface PythonPeer {
  /** Does the work once, and gives the seconds that it took by Python's own clock. */
  run(): Promise<number>;
  /** One of the answers that the script named to `take_turns`, flattened. */
  answer(name: string): Promise<Float64Array>;
}

/** Starts a script of bench/peers that ends in `take_turns(...)`, and stops it after `use`. */
export async function withPythonPeer<T>(
  script: string,
  args: string[],
  use: (peer: PythonPeer) => Promise<T>,
): Promise<T> {
  // Either of these slows OpenBLAS down, which would flatter us.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  const child = spawn(preparedPython(), [packageFile(`bench/peers/${script}`), ...args], {
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  // If the script has died, the missing reply says so better than a broken pipe would.
  child.stdin.on('error', () => undefined);
  const folder = mkdtempSync(join(tmpdir(), 'nosograph-bench-'));
  const ask = async (request: object): Promise<number> => {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const { done, value } = await replies.next();
    if (done) throw new Error(`The peer ${script} stopped; its own message is above.`);
    return Number(value);
  };
  try {
    return await use({
      run: () => ask({}),
      async answer(answer) {
        const file = join(folder, answer);
        await ask({ answer, file });
        return new Float64Array(new Uint8Array(readFileSync(file)).buffer);
      },
    });
  } finally {
    child.kill();
    rmSync(folder, { recursive: true });
  }
}

/** The Python of bench/.venv, which is set up on first use and whenever the requirements change. */
function preparedPython(): string {
  const [venv, requirements] = ['bench/.venv', 'bench/peers/requirements.txt'].map(packageFile);
  const python = join(venv, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  const [wanted, installed] = [readFileSync(requirements, 'utf8'), join(venv, 'requirements.txt')];
  if (existsSync(installed) && readFileSync(installed, 'utf8') === wanted) return python;
  console.error('Installing the Python peers into bench/.venv');
  const options = { stdio: ['ignore', process.stderr, process.stderr] };
  execFileSync(process.env.PYTHON ?? 'python3', ['-m', 'venv', venv], options);
  execFileSync(python, ['-m', 'pip', 'install', '--quiet', '--requirement', requirements], options);
  writeFileSync(installed, wanted);
  return python;
}
