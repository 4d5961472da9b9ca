import { sum } from 'd3-array';
import { neighbours } from '../../src/domain/adjacency.js';

// Every method once more, straight from its formula on whole dense matrices, sharing no code with the product.

const table = (rows, columns, entry) =>
  Array.from({ length: rows }, (_, i) => Array.from({ length: columns }, (_, j) => entry(i, j)));
const flip = (m) => table(m[0].length, m.length, (i, j) => m[j][i]);
const dot = (a, b) => a.reduce((total, x, at) => total + x * b[at], 0);
const times = (m, v) => m.map((row) => dot(row, v));
const repeat = (count, start, step) => Array.from({ length: count }).reduce(step, start);

const setsOf = ({ rnas, diseases, byRna }) =>
  rnas.map((_, rna) => Array.from(neighbours(byRna, rna), (at) => diseases[at]));
const resemblance = ({ space }, s, t) =>
  s === t ? 1 : space.infDisSim(space.indexOf(s), space.indexOf(t)) || 0;
const bestMatch = (training, s, set) => Math.max(...set.map((t) => resemblance(training, s, t)));

export function denseSimilarity(training) {
  const sets = setsOf(training);
  const half = (i, j) => sum(sets[i], (s) => bestMatch(training, s, sets[j]));
  return table(
    sets.length,
    sets.length,
    (i, j) => (half(i, j) + half(j, i)) / (sets[i].length + sets[j].length),
  );
}

export function denseWalk(training, weights) {
  if (sum(weights) === 0) return weights;
  const restart = training.restart ?? 0.7;
  const start = weights.map((weight) => weight / sum(weights));
  const edges = denseSimilarity(training).map((row, i) => row.with(i, 0));
  const totals = edges.map((row) => sum(row));
  const steps = table(edges.length, edges.length, (i, j) =>
    totals[j] > 0 ? edges[i][j] / totals[j] : start[i],
  );
  return repeat(150, start, (p) => times(steps, p).map((x, i) => (1 - restart) * x + restart * start[i]));
}

/** RNAs, then coding genes, by every disease. */
function bipartite(training, disease) {
  const { genes, diseases, diseaseGenes } = training.space.data;
  const coding = genes.map((_, gene) =>
    diseases.filter((_, at) => neighbours(diseaseGenes, at).includes(gene)),
  );
  const sets = [...setsOf(training), ...(training.codingGenes ? coding : [])];
  const ids = [...new Set([disease, ...sets.flat()])];
  return table(sets.length, ids.length, (i, j) => Number(sets[i].includes(ids[j])));
}

function katz(training, disease) {
  const { diseases } = training;
  const links = setsOf(training).map((set) => diseases.map((id) => Number(set.includes(id))));
  const gaussian = (rows) => {
    const gamma = rows.length / sum(rows.flat());
    return table(rows.length, rows.length, (i, j) =>
      Math.exp(-gamma * sum(rows[i], (x, k) => (x - rows[j][k]) ** 2)),
    );
  };
  const [similarity, rnaKernel, diseaseKernel] = [
    denseSimilarity(training),
    gaussian(links),
    gaussian(flip(links)),
  ];
  const graph = [
    ...links.map((row, i) => [...similarity[i].map((x, j) => (x + rnaKernel[i][j]) / 2), ...row]),
    ...flip(links).map((row, s) => [
      ...row,
      ...diseases.map((t, j) => (resemblance(training, diseases[s], t) + diseaseKernel[s][j]) / 2),
    ]),
  ];
  const unit = (v) => v.map((x) => x / Math.hypot(...v));
  const leading = repeat(
    500,
    graph[0].map(() => 1),
    (v) => unit(times(graph, v)),
  );
  const beta = 0.5 / dot(leading, times(graph, leading));
  const first = diseases.includes(disease)
    ? graph[links.length + diseases.indexOf(disease)]
    : [...links.map(() => 0), ...diseases.map((t) => resemblance(training, disease, t) / 2)];
  return repeat(
    60,
    first.map(() => 0),
    (v) => times(graph, v).map((x, i) => beta * (x + first[i])),
  );
}

/** The first entries of each result are the RNAs' scores. */
export const DENSE_METHODS = {
  RWR: (training, disease) =>
    denseWalk(
      training,
      setsOf(training).map((set) => Number(set.includes(disease))),
    ),
  INFORMED_WALK: (training, disease) =>
    denseWalk(
      training,
      setsOf(training).map((set) => bestMatch(training, disease, set)),
    ),
  KATZ: katz,
  POPULARITY: (training, disease) => {
    const sets = setsOf(training);
    return sets.map((set) => set.length * sets.filter((other) => other.includes(disease)).length);
  },
  CLUSTER: (training, disease) => {
    const whole = bipartite(training, disease);
    return whole.map((row, gene) => {
      const links = whole.with(gene, row.with(0, 0));
      const column = flip(links)[0];
      const count = dot(links[gene], times(flip(links), column));
      return count && (1 / sum(links[gene]) + 1 / sum(column)) * count;
    });
  },
  PROPAGATION: (training, disease) => {
    const links = bipartite(training, disease);
    const degrees = flip(links).map((column) => sum(column));
    const spread = table(links.length, links.length, (i, j) =>
      sum(degrees, (degree, d) => links[i][d] * links[j][d] && 1 / (degree * sum(links[j]))),
    );
    const start = flip(links)[0];
    return repeat(60, start, (f) => times(spread, f).map((x, i) => 0.5 * x + 0.5 * start[i]));
  },
};
