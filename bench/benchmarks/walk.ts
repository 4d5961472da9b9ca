import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { solveFlow } from '../../src/science/flow/solve-flow.js';
import { resemblanceTable } from '../../src/science/rna/disease-resemblance.js';
import { DiseaseSpace } from '../../src/science/similarity/disease-space.js';
import { shareSpace } from '../../src/services/pool/shared-space.js';
import type { Benchmark } from '../harness/benchmark.js';
import { inTurn, secondsOf } from '../harness/in-turn.js';
import { publicLinks } from '../harness/public-links.js';
import { withPythonPeer } from '../harness/python-peer.js';

/**
 * From the links of both kinds of RNA to the spread of their similarities, every RNA's top 20 and every
 * disease's top 20 by the walk. A kind goes to a worker, as in a score run. The peer is handed the InfDisSim
 * of the diseases as a table, while our time includes looking it up.
 */
export const walk: Benchmark = async (settings) => {
  const { data, kinds } = await publicLinks(join(settings.data, 'raw'));
  const space = new DiseaseSpace(data, solveFlow(data));
  const root = mkdtempSync(join(tmpdir(), 'nosograph-bench-'));
  const folders = kinds.map(({ diseases, byRna: { offsets, targets } }, at) => {
    const folder = join(root, String(at));
    mkdirSync(folder);
    const arrays = { offsets, targets, table: resemblanceTable(space, diseases).values };
    for (const [name, array] of Object.entries(arrays)) writeFileSync(join(folder, name), array);
    return folder;
  });
  const filename = new URL('walk-worker.js', import.meta.url).href;
  const workers = new Piscina({
    filename,
    minThreads: kinds.length,
    maxThreads: kinds.length,
    atomics: 'disabled',
  });

  return withPythonPeer('walk.py', folders, async (peer) => {
    let answers: Float64Array[] = [];
    const run = () => Promise.all(kinds.map((links) => workers.run({ space: shareSpace(space), links })));
    const medians = await inTurn(
      settings.runs,
      () => secondsOf(async () => (answers = await run())),
      peer.run,
    );
    const agreement = compare(
      answers.flatMap((values) => [...values]),
      await peer.answer('values'),
    );
    return [{ name: 'walk', ...medians, unit: 's' as const, agreement }];
  }).finally(async () => {
    await workers.destroy();
    rmSync(root, { recursive: true });
  });
};

function compare(ours: number[], theirs: Float64Array): string {
  if (ours.length !== theirs.length)
    throw new Error('walk: the peer has other RNAs or diseases than we have.');
  // Values that agree to 12 decimals are tied, and either side may list either of them.
  const worst = ours.reduce(
    (most, value, at) => Math.max(most, Math.abs(value - theirs[at]) / (theirs[at] + 1e-9)),
    0,
  );
  const finding = `${ours.length} similarities and walk scores within ${worst.toPrecision(1)} of the peer's, relatively`;
  if (!(worst <= 0.005)) throw new Error(`walk: the answers disagree: ${finding}.`);
  return finding;
}
