import { join } from 'node:path';
import { quantile } from 'd3-array';
import { readFile } from '../../src/ingest/read-file.js';
import { compileDiseaseData } from '../../src/science/similarity/disease-data.js';
import type { DiseaseData } from '../../src/science/similarity/disease-data.js';
import { DiseaseSpace } from '../../src/science/similarity/disease-space.js';
import { computeFlow } from '../../src/services/flow/compute-flow.js';
import { WorkerPool } from '../../src/services/pool/worker-pool.js';
import { flowTolerance } from '../../test/support/exact-flow.js';
import type { Benchmark } from '../harness/benchmark.js';
import { inTurn, secondsOf } from '../harness/in-turn.js';
import { withPythonPeer } from '../harness/python-peer.js';

/** From the graph in memory to the information flow of all pairs of annotated diseases, against SciPy and BLAS. */
export const flow: Benchmark = async (settings) => {
  const files = ['gene-gene.tsv.gz', 'gene-disease.tsv.gz'].map((name) => join(settings.data, 'paper', name));
  const data = await load(files[0], files[1]);
  const stride = settings.exact ? 1 : 10;
  const pool = new WorkerPool();
  return withPythonPeer('flow_turns.py', [...files, String(stride)], async (peer) => {
    let table;
    const ours = () => secondsOf(async () => (table = await computeFlow(data, pool)));
    const medians = await inTurn(settings.runs, ours, peer.run);
    const space = new DiseaseSpace(data, table!);
    const checks = [
      compare(space, await peer.answer('exact'), { whose: 'float64', stride, limit: 1 }),
      // The peer may use up a whole tolerance of its own, and nearly does.
      compare(space, await peer.answer('cosines'), { whose: 'the peer', stride: 1, limit: 2 }),
    ];
    const agreement = checks.map(({ finding }) => finding).join('; ');
    if (!checks.every(({ agrees }) => agrees)) throw new Error(`flow: the answers disagree: ${agreement}.`);
    return [{ name: 'flow', ...medians, unit: 's' as const, agreement }];
  }).finally(() => pool.close());
};

async function load(networkFile: string, annotationFile: string): Promise<DiseaseData> {
  const [{ edges }, { claims }] = [await readFile(networkFile), await readFile(annotationFile)];
  return compileDiseaseData({
    terms: [],
    isA: [],
    geneDisease: claims.map(({ subject, object }) => ({ subject: subject.name, object: object.name })),
    network: { ...edges!, ids: edges!.mentions.map((mention) => mention.name) },
  });
}

/** `theirs` is the table of every `stride`-th disease, from which we may differ by `limit` tolerances. */
function compare(
  space: DiseaseSpace,
  theirs: Float64Array,
  { whose, stride, limit }: { whose: string; stride: number; limit: number },
): { finding: string; agrees: boolean } {
  const size = Math.ceil(space.size / stride);
  if (theirs.length !== size ** 2) throw new Error(`flow: ${whose} has other diseases than we have.`);
  let worst = 0;
  const relative = theirs.map((value, cell) => {
    const ours = space.informationFlow(stride * Math.floor(cell / size), stride * (cell % size));
    worst = Math.max(worst, Math.abs(ours - value) / flowTolerance(value));
    return Math.abs(ours - value) / value;
  });
  const percents = [0.5, 0.99, 0.999].map((p) => (100 * quantile(relative, p)!).toPrecision(2));
  const finding =
    `at most ${worst.toFixed(2)} tolerances from ${whose} on all pairs of ${size} diseases ` +
    `(relative error at the median, 99th and 99.9th percentile: ${percents.join('%, ')}%)`;
  return { finding, agrees: worst <= limit };
}
