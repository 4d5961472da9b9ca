import { mean, range } from 'd3-array';
import { expect, it } from 'vitest';
import { degree, neighbours } from '../../../src/domain/adjacency.js';
import {
  countsOfLinks,
  jaccard,
  pairedP,
  similarityWithin,
} from '../../../src/science/evaluation/cluster-coherence.js';
import { paperNetwork, rewired, thinned } from '../../../src/science/evaluation/paper-network.js';
import { survival } from '../../../src/science/evaluation/robustness.js';
import { drawDistinct, seededRandom } from '../../../src/science/evaluation/seeded-draws.js';
import { coreOf } from '../../../src/science/evaluation/without-links.js';
import { clusterCounts } from '../../../src/science/prediction/cluster-counts.js';
import { topPairs } from '../../../src/science/prediction/top-pairs.js';
import { compileRnaLinks } from '../../../src/science/prediction/training.js';
import { madeUpSpace } from '../../support/small-training.js';

// Five communities: an RNA is linked only to diseases with its own remainder.
const random = seededRandom(1);
const claims = range(900).map((at) => {
  const rna = at % 200;
  return { rna: `R${rna}`, disease: `D${5 * Math.floor(8 * random() ** 1.5) + (rna % 5)}` };
});
const network = paperNetwork({ ...compileRnaLinks(claims), space: madeUpSpace(60), codingGenes: true });
const pairsOf = ({ byGene }) =>
  range(byGene.rows).flatMap((gene) => [...neighbours(byGene, gene)].map((d) => `${gene} ${d}`));
const real = new Set(pairsOf(network));

it('deletes exactly the share asked for, and adds nothing', () => {
  const rest = pairsOf(thinned(network, 0.3, random));
  expect(rest).toHaveLength(Math.round(0.7 * real.size));
  expect(rest.filter((pair) => !real.has(pair))).toEqual([]);
});

it('rewires most links and keeps every degree', () => {
  const other = rewired(network, random);
  expect([other.byGene.offsets, other.byDisease.offsets]).toEqual([
    network.byGene.offsets,
    network.byDisease.offsets,
  ]);
  expect(pairsOf(other).filter((pair) => real.has(pair)).length).toBeLessThan(0.3 * real.size);
});

it('lists the top share of unlinked pairs, with a tie at the cut whole', () => {
  const all = network.diseases.flatMap((_, disease) => {
    const { counts, scores } = clusterCounts(network, disease);
    return [...scores]
      .map((score, gene) => ({ gene, disease, score, count: counts[gene] }))
      .filter(({ gene }) => !real.has(`${gene} ${disease}`));
  });
  all.sort((a, b) => b.score - a.score);
  const cut = all[Math.ceil(0.01 * all.length) - 1].score;
  const key = ({ gene, disease, count }) => `${gene} ${disease} ${count}`;
  expect(topPairs(network, network.diseases.length).map(key).sort()).toEqual(
    all
      .filter(({ score }) => score > cut - 1e-9)
      .map(key)
      .sort(),
  );
});

it.each(['CLUSTER', 'PROPAGATION'])(
  '%s keeps all its top pairs unchanged, fewer thinned, and fewest rewired',
  (method) => {
    const [none, some, all] = [0, 0.2, 'rewired'].map((change) =>
      survival({ network, method, change, draws: range(5), seed: 1 }),
    );
    expect(new Set(none.times)).toEqual(new Set([5]));
    expect(mean(some.shares)).toBeCloseTo(mean(some.times) / 5, 12);
    expect(mean(some.shares)).toBeLessThan(1);
    expect(mean(all.shares)).toBeLessThan(mean(some.shares));
  },
);

it('finds planted clusters, and none in a rewired network', () => {
  const community = network.diseases.map((id) => id.slice(1) % 5);
  const contrast = ({ byGene }) =>
    similarityWithin(byGene, (s, t) => Number(community[s] === community[t]), random);
  expect(contrast(network)).toHaveLength(
    range(network.genes.length).filter((gene) => degree(network.byGene, gene) > 1).length,
  );
  expect(pairedP(contrast(network))).toBeLessThan(1e-10);
  expect(pairedP(contrast(rewired(network, random)))).toBeGreaterThan(0.01);
  expect(pairedP(countsOfLinks(network, random))).toBeLessThan(1e-10);
});

it('peels off single links until none is left', () => {
  const links = ['a X', 'a Y', 'b X', 'b Y', 'c Y', 'c Z', 'd Z'].map((row) => ({
    rna: row[0],
    disease: row[2],
  }));
  expect(coreOf(compileRnaLinks(links))).toEqual(compileRnaLinks(links.slice(0, 4)));
});

it('draws distinct numbers evenly', () => {
  const draws = range(3000).map(() => drawDistinct(6, 2, random));
  expect(draws.filter(([a, b]) => a === b)).toEqual([]);
  for (const number of range(6))
    expect(mean(draws, (draw) => Number(draw.includes(number)))).toBeCloseTo(1 / 3, 1);
  expect(drawDistinct(3, Infinity, random).sort()).toEqual([0, 1, 2]);
});

it('gives the Jaccard index', () => {
  expect(jaccard(Int32Array.of(1, 3, 5), Int32Array.of(3, 4, 5, 9))).toBe(2 / 5);
  expect(jaccard(new Int32Array(), new Int32Array())).toBe(0);
});
