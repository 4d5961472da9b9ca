import type { ScoreRun } from '../domain/score-run.js';
import type { Executor } from './executor.js';

/** The pointers that publishing flips. */
export interface Head {
  /** Tells this store from one that was made anew at the same address. */
  identity: string;
  formatVersion: number;
  version: number;
  /** The oldest version that may still be read. */
  floor: number;
  /** A write has begun and is not published: it is under way, or was interrupted. */
  writing: boolean;
  run?: ScoreRun;
}

/** Undefined in a database that holds no store yet. */
export async function readHead(executor: Executor): Promise<Head | undefined> {
  const [row] = await executor.read<Omit<Head, 'run'> & { run: string | null }>('store/head');
  return row && { ...row, run: row.run ? (JSON.parse(row.run) as ScoreRun) : undefined };
}
