import { mean, range, sum } from 'd3-array';
import { expect, it } from 'vitest';
import { seededRandom, drawDistinct } from '../../../src/science/evaluation/seeded-draws.js';
import { solveFlow } from '../../../src/science/flow/solve-flow.js';
import { compileDiseaseData } from '../../../src/science/similarity/disease-data.js';
import { DiseaseSpace } from '../../../src/science/similarity/disease-space.js';
import { geneProfiles } from '../../../src/science/similarity/gene-profiles.js';
import { madeUpSpace } from '../../support/small-training.js';

const space = madeUpSpace(30, 40);
const profiles = geneProfiles(space);
const diseases = range(space.size);

/** Diseases with genes and no term. */
function localSpace(sets: Record<string, number[]>) {
  const geneDisease = Object.entries(sets).flatMap(([object, genes]) =>
    genes.map((gene) => ({ subject: `G${gene}`, object })),
  );
  const data = compileDiseaseData({ terms: [], isA: [], geneDisease });
  return new DiseaseSpace(data, solveFlow(data));
}

it('agrees with the formula of the docs, worked with dense vectors', () => {
  const sets = diseases.map((disease) => [...space.ontology.sourceGenes(disease)]);
  const { offsets } = space.data.diseaseGenes;
  const annotated = diseases.filter((disease) => offsets[disease + 1] > offsets[disease]);
  const idf = (gene) =>
    Math.log((annotated.length + 1) / annotated.filter((d) => sets[d].includes(gene)).length);
  const vectors = sets.map((set) => space.data.genes.map((_, gene) => (set.includes(gene) ? idf(gene) : 0)));
  const cosine = (a, b) => sum(a, (_, at) => a[at] * b[at]) / Math.hypot(...a) / Math.hypot(...b);
  const overlap = (s, t) => Math.sqrt(cosine(vectors[s], vectors[t]));
  const raw = diseases.map((s) => annotated.map((landmark) => Math.min(0.55, overlap(s, landmark))));
  const totals = annotated.map((_, at) => sum(annotated, (s) => raw[s][at]));
  const centred = raw.map((row) => row.map((value, at) => value - (sum(row) * totals[at]) / sum(totals)));
  const trust = (s) => Math.sqrt(sets[s].length / (sets[s].length + 5));

  for (const s of annotated) {
    for (const t of diseases.filter((other) => other !== s && space.hasGenes(other))) {
      const expected =
        (trust(s) * trust(t) * (Math.max(0, cosine(centred[s], centred[t])) + overlap(s, t))) / 2;
      expect(profiles.similarity(s, t)).toBeCloseTo(expected, 5);
    }
  }
});

it('gives a pair, a row and a list of the same genes the same value', () => {
  for (const s of diseases) {
    const row = profiles.row(s);
    expect([...row]).toEqual(diseases.map((t) => profiles.similarity(s, t)));
    expect(profiles.rowOfGenes(space.ontology.sourceGenes(s)).with(s, 0)).toEqual(row.with(s, 0));
  }
});

it('is 1 for a disease and itself, and undefined without genes', () => {
  const [some, none] = [true, false].map((has) =>
    diseases.find((disease) => space.hasGenes(disease) === has),
  );
  expect([some, none, -1].map((t) => profiles.similarity(some, t))).toEqual([1, NaN, NaN]);
});

it('is defined where there is too little to form a profile', () => {
  expect(geneProfiles(localSpace({ a: [1], b: [1] })).similarity(0, 1)).toBeCloseTo(1 / 12, 10);
});

it('puts a little-studied relative above a much-studied stranger that shares more genes', () => {
  const random = seededRandom(1);
  // Four systems of 300 genes. A disease has some of its own system's, and any number of others.
  const genesOf = (system, own, others) => [
    ...drawDistinct(300, own, random).map((gene) => 300 * system + gene),
    ...drawDistinct(1200, others, random),
  ];
  const sets = {
    ...Object.fromEntries(range(40).map((at) => [`other${at}`, genesOf(at % 4, 60, 30)])),
    ...Object.fromEntries(range(5).map((at) => [`relative${at}`, genesOf(0, 20, 5)])),
    ...Object.fromEntries(range(5).map((at) => [`stranger${at}`, genesOf(1, 200, 500)])),
  };
  const local = localSpace(sets);
  const [relative, stranger] = ['relative', 'stranger'].map((name) => ({
    shared: mean(range(5), (at) => sets[name + at].filter((gene) => sets.other0.includes(gene)).length),
    similarity: mean(range(5), (at) =>
      geneProfiles(local).similarity(local.indexOf('other0'), local.indexOf(name + at)),
    ),
  }));
  expect(stranger.shared).toBeGreaterThan(3 * relative.shared);
  expect(relative.similarity).toBeGreaterThan(1.5 * stranger.similarity);
});
