import { randomLcg } from 'd3-random';
import { solveFlow } from '../../src/science/flow/solve-flow.js';
import { compileDiseaseData } from '../../src/science/similarity/disease-data.js';
import type { DiseaseData } from '../../src/science/similarity/disease-data.js';
import { DiseaseSpace } from '../../src/science/similarity/disease-space.js';

export interface Sketch {
  /** Each term's parents. */
  terms?: Record<string, string[]>;
  /** Each disease's direct genes. */
  genes: Record<string, string[]>;
  network?: [string, string, number][];
}

export function packPairs(pairs: [string, string, number?][]) {
  const ids = [...new Set(pairs.flatMap(([a, b]) => [a, b]))].sort();
  const index = new Map(ids.map((id, at) => [id, at]));
  return {
    ids,
    subjects: Int32Array.from(pairs, ([a]) => index.get(a)),
    objects: Int32Array.from(pairs, ([, b]) => index.get(b)),
    weights: Float64Array.from(pairs, ([, , weight = 1]) => weight),
  };
}

export const dataOf = ({ terms = {}, genes, network }: Sketch) =>
  compileDiseaseData({
    terms: Object.keys(terms),
    isA: Object.entries(terms).flatMap(([subject, parents]) =>
      parents.map((object) => ({ subject, object })),
    ),
    geneDisease: Object.entries(genes).flatMap(([object, list]) =>
      list.map((subject) => ({ subject, object })),
    ),
    network: network && packPairs(network),
  });

export const spaceOf = (data: DiseaseData) => new DiseaseSpace(data, solveFlow(data));

type Wiring = (gene: number, size: number, random: () => number) => [other: number, weight: number][];
const skewed = (size: number, random: () => number) => Math.floor(size * random() ** 3);
const times = <T>(count: number, make: (at: number) => T) =>
  Array.from({ length: count }, (_, at) => make(at));

/** Shapes of gene network, among them those that are hardest on an iterative solver. */
export const WIRINGS = {
  hubs: (_, size, random) => times(6, () => [skewed(size, random), 0.2 + random()]),
  unweighted: (_, size, random) => times(2, () => [skewed(size, random), 1]),
  chain: (gene) => [[gene - 1, 1]],
  star: () => [[0, 1]],
  tree: (gene) => [[Math.floor((gene - 1) / 2), 1]],
  grid: (gene) => [1, 30].map((back) => [gene - back, 1]),
  cliques: (gene) => [...times(gene % 25, (at) => [gene - at - 1, 1]), [gene - 25, 0.01]],
  bipartite: (gene, size, random) =>
    times(8, () => [2 * Math.floor((size / 2) * random()) + 1 - (gene % 2), 1]),
  islands: (gene) => times(gene % 4, (at) => [gene - at - 1, 1]),
  wildWeights: (_, size, random) => times(4, () => [skewed(size, random), 10 ** (-12 * random())]),
} satisfies Record<string, Wiring>;

/** A seeded graph. Most diseases are terms, some with two parents; some have no genes, and a few have many. */
export function randomSketch(wiring: Wiring, size: number, diseases: number, seed = 1): Sketch {
  const random = randomLcg(seed);
  const network = times(size, (gene) =>
    wiring(gene, size, random)
      .filter(([other]) => other >= 0 && other !== gene)
      .map(([other, weight]) => [`g${gene}`, `g${other}`, weight]),
  ).flat();
  const parentsOf = (term: number) =>
    times(term && (random() < 0.2 ? 2 : 1), () => `d${Math.floor(term * random())}`);
  const someGenes = () =>
    times(Math.floor((size / 4) ** (random() ** 2)), () => `g${Math.floor(1.05 * size * random() ** 2)}`);
  return {
    terms: Object.fromEntries(times(Math.ceil(0.9 * diseases), (term) => [`d${term}`, parentsOf(term)])),
    genes: Object.fromEntries(
      times(diseases, (disease) => [`d${disease}`, random() < 0.2 ? [] : someGenes()]),
    ),
    network,
  };
}
