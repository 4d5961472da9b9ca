import type { CachedEntry, CachedList, StageName } from '../domain/score-run.js';
import type { Executor } from './executor.js';
import type { Lease } from './lease.js';
import { SCORE_TYPES } from './statement.js';
import type { ScoreType } from './statement.js';

const LISTS_A_BATCH = 250;

/** For each stage, the key whose entries are all written. */
export async function cachedStages(executor: Executor): Promise<Partial<Record<StageName, string>>> {
  const rows = await executor.read<{ name: StageName; stage: string }>('scores/cached-stages');
  return Object.fromEntries(rows.map(({ name, stage }) => [name, stage]));
}

/**
 * Replaces the entries of a stage, whose key starts with its name. Readers ask by key and take a list only
 * if it is whole, so they never see a mixture. `goOn` is asked between batches.
 */
export async function replaceCache(
  lease: Lease,
  [name, stage]: [StageName, string],
  lists: Partial<Record<ScoreType, CachedList[]>>,
  goOn: (done: number, total: number) => Promise<boolean>,
): Promise<boolean> {
  const total = Object.values(lists).flat().length;
  let done = 0;
  await lease.write('scores/mark-cached', { name, stage: null });
  for (const SCORE of SCORE_TYPES.filter((type) => type in lists)) {
    const isCleared = await lease.drain('scores/clear-entries', { prefix: name }, { SCORE }, () =>
      goOn(done, total),
    );
    if (!isCleared) return false;
    for (let start = 0; start < lists[SCORE]!.length; start += LISTS_A_BATCH) {
      const rows = lists[SCORE]!.slice(start, start + LISTS_A_BATCH).map(toRow);
      await lease.write('scores/cache-entries', { stage, rows }, { SCORE });
      if (!(await goOn((done += rows.length), total))) return false;
    }
  }
  await lease.write('scores/mark-cached', { name, stage });
  return true;
}

/** Each entity's entries from the first on, up to any that is missing. */
export async function readCache(
  executor: Executor,
  SCORE: ScoreType,
  stage: string,
  ids: readonly string[],
): Promise<CachedList[]> {
  type Row = CachedEntry & { from: string; position: number; total: number };
  const rows = await executor.read<Row>(
    'scores/cached-entries',
    { stage, ids: [...new Set(ids)] },
    { SCORE },
  );
  const lists = new Map(ids.map((from): [string, CachedList] => [from, { from, total: 0, entries: [] }]));
  for (const { from, position, total, ...entry } of rows.sort((a, b) => a.position - b.position)) {
    const list = lists.get(from)!;
    if (position === list.entries.length) list.entries.push(entry);
    list.total = total;
  }
  return ids.map((id) => lists.get(id)!);
}

function toRow({ from, total, entries }: CachedList): unknown[] {
  const cells = ({ id, score, rank, ties, informationFlow, z }: CachedEntry): unknown[] => [
    id,
    ...[score, rank, ties, informationFlow, z].map((value) => (Number.isFinite(value) ? value : null)),
  ];
  return [from, total, entries.map(cells)];
}
