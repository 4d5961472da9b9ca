import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { NosographError } from '../../../src/domain/nosograph-error.js';
import { solveFlow } from '../../../src/science/flow/solve-flow.js';
import { computeFlow } from '../../../src/services/flow/compute-flow.js';
import { geneListFlow, prepareGeneLists } from '../../../src/services/flow/gene-list-flow.js';
import { openSpace, shareSpace } from '../../../src/services/pool/shared-space.js';
import { WorkerPool } from '../../../src/services/pool/worker-pool.js';
import { WIRINGS, dataOf, randomSketch, spaceOf } from '../../support/disease-graphs.js';
import { dot, exactWeights, flowTolerance } from '../../support/exact-flow.js';

const sketch = randomSketch(WIRINGS.hubs, 600, 400);
const data = dataOf({ ...sketch, network: [...sketch.network, ['g1', 'weightless', 0]] });
const pool = new WorkerPool({ threads: 3 });
afterAll(() => pool.close());

function ownPool(options) {
  const own = new WorkerPool(options);
  onTestFinished(() => own.close());
  return own;
}

const bytes = ({ cosines }) => Buffer.from(new Uint8Array(cosines.buffer));

describe('computeFlow', () => {
  it('gives the very same values with any number of threads and any memory budget', async () => {
    const alone = solveFlow(data);
    const tables = await Promise.all([
      computeFlow(data, pool),
      computeFlow(data, ownPool({ threads: 1, lowPriority: true })),
      computeFlow(data, pool, undefined, { memoryBytes: 150_000 }),
    ]);
    for (const table of tables) {
      expect(table.setOf).toEqual(alone.setOf);
      expect(bytes(table).equals(bytes(alone))).toBe(true);
    }
  });

  it('counts both of its steps to the end', async () => {
    const last = {};
    await computeFlow(data, pool, (step, done, total) => (last[step] = done / total));
    expect(last).toEqual({ 'Solving information flow': 1, 'Comparing diseases': 1 });
  });

  it('takes an empty graph', async () => {
    expect((await computeFlow(dataOf({ genes: {} }), pool)).cosines).toHaveLength(0);
  });

  it("stops with the signal's reason, and leaves the pool working", async () => {
    const [controller, reason] = [new AbortController(), new Error('Enough')];
    const flow = computeFlow(data, pool, () => controller.abort(reason), { signal: controller.signal });
    await expect(flow).rejects.toBe(reason);
    expect((await computeFlow(data, pool)).setOf).toHaveLength(data.diseases.length);
  });
});

describe('WorkerPool', () => {
  it('passes on an error that is meant for the user', async () => {
    const error = await pool.run('planFlow', { ...data, damping: 2 }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(NosographError);
    expect(error).toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringContaining('damping') });
  });

  it('says when a worker ran out of memory, and goes on', async () => {
    const small = ownPool({ threads: 1, heapMegabytes: 32 });
    // A chain of n terms has n²/2 ancestors in all.
    const terms = Object.fromEntries(
      Array.from({ length: 5000 }, (_, at) => [`t${at}`, at ? [`t${at - 1}`] : []]),
    );
    await expect(small.run('planFlow', dataOf({ terms, genes: {} }))).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining('out of memory'),
    });
    expect((await small.run('planFlow', data)).setOf).toHaveLength(data.diseases.length);
  });

  it('rejects what is under way when it closes', async () => {
    const closing = new WorkerPool({ threads: 1 });
    const outcomes = Promise.allSettled([closing.run('planFlow', data), closing.run('planFlow', data)]);
    await closing.close();
    expect((await outcomes).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  });

  it('shares a space, which a worker opens once', () => {
    const space = spaceOf(data);
    const row = space.infDisSimRow(3);
    const opened = openSpace(structuredClone(shareSpace(space)));
    expect(opened.infDisSimRow(3)).toEqual(row);
    expect(opened.flow.cosines.buffer).toBeInstanceOf(SharedArrayBuffer);
    expect(openSpace(structuredClone(shareSpace(space)))).toBe(opened);
  });
});

describe('geneListFlow', () => {
  const space = spaceOf(data);
  const ids = ['g7', 'g300', 'nothing', 'g7', 'weightless', 'g512'];

  it('is within the tolerance, and reports the genes that it drops', async () => {
    const { informationFlow, genes, dropped } = await geneListFlow(space, pool, ids);
    expect(Array.from(genes, (gene) => data.genes[gene])).toEqual(['g300', 'g512', 'g7']);
    expect(dropped).toEqual(['nothing', 'weightless']);
    const list = exactWeights(data, genes);
    informationFlow.forEach((flow, disease) => {
      if (!space.hasGenes(disease)) return expect(flow).toBeNaN();
      const exact = dot(list, exactWeights(data, space.ontology.sourceGenes(disease)));
      expect(Math.abs(flow - exact)).toBeLessThan(flowTolerance(exact));
    });
  });

  it("gives a disease's own genes that disease's InfDisSim", async () => {
    const disease = data.diseases.findIndex((id) => sketch.terms[id] && sketch.genes[id].length > 20);
    const { anchor, infDisSim } = await geneListFlow(space, pool, sketch.genes[data.diseases[disease]]);
    expect(anchor).toBe(disease);
    expect([...infDisSim]).toEqual(
      Array.from(space.infDisSimRow(disease), (value) =>
        Number.isNaN(value) ? NaN : expect.closeTo(value, 3),
      ),
    );
  });

  it('is undefined for a list with no usable gene', async () => {
    const { anchor, informationFlow, infDisSim } = await geneListFlow(space, pool, ['nothing']);
    expect(anchor).toBe(-1);
    expect(new Set([...informationFlow, ...infDisSim])).toEqual(new Set([NaN]));
  });

  it('gives the same where the vectors do not fit in memory', async () => {
    const tight = spaceOf(data);
    const { blocks } = await prepareGeneLists(tight, pool, 150_000);
    expect(new Set(blocks.map((block) => Boolean(block.profiles)))).toEqual(new Set([true, false]));
    expect(await geneListFlow(tight, pool, ids)).toEqual(await geneListFlow(space, pool, ids));
  });
});
