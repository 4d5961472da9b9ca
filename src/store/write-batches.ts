import type { Parameters } from './executor.js';
import type { Lease } from './lease.js';
import type { Substitutions } from './statement.js';

const BATCH_ROWS = 5000;

export interface BatchJob<Item> {
  name: string;
  items: readonly Item[];
  toRows: (batch: Item[]) => unknown[];
  parameters?: Parameters;
  substitutions?: Substitutions;
  onWritten?: (items: number) => void;
}

/** Runs a statement over `$rows`, a transaction a batch: one transaction would not hold a large import. */
export async function writeBatches<Item>(lease: Lease, job: BatchJob<Item>): Promise<void> {
  for (let start = 0; start < job.items.length; start += BATCH_ROWS) {
    const batch = job.items.slice(start, start + BATCH_ROWS);
    await lease.write(job.name, { ...job.parameters, rows: job.toRows(batch) }, job.substitutions);
    job.onWritten?.(batch.length);
  }
}
