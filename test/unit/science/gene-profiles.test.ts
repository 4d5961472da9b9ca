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

const links = (sets: Record<string, number[]>) =>
  Object.entries(sets).flatMap(([object, genes]) => genes.map((gene) => ({ subject: `G${gene}`, object })));

function spaceOf(diseaseLinks) {
  const data = compileDiseaseData(diseaseLinks);
  return new DiseaseSpace(data, solveFlow(data));
}

/** Diseases with genes and no term. */
const localSpace = (sets) => spaceOf({ terms: [], isA: [], geneDisease: links(sets) });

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
  const trust = (s) => Math.sqrt(sets[s].length / (sets[s].length + 3));
  const spread = (s) => Math.sqrt(0.01 + mean(annotated, (hub) => cosine(centred[s], centred[hub]) ** 2));

  for (const s of annotated) {
    for (const t of diseases.filter((other) => other !== s && space.hasGenes(other))) {
      const agreement = cosine(centred[s], centred[t]) / Math.sqrt(spread(s) * spread(t));
      const kinship = 1 - space.ontology.micaGeneCount(s, t) / space.ontology.rootGeneCount;
      const support = (overlap(s, t) + 0.01) / (overlap(s, t) + 0.1);
      const evidence = trust(s) * trust(t) * support * Math.log(1 + Math.exp(agreement + kinship - 2));
      const expected = 1 - Math.exp(-evidence);
      expect(profiles.similarity(s, t)).toBeCloseTo(expected, 5);
    }
  }
});

it('gives a pair and a row the same value', () => {
  for (const s of diseases) {
    expect([...profiles.row(s)]).toEqual(diseases.map((t) => profiles.similarity(s, t)));
  }
});

it('treats a gene list as a disease with no term', () => {
  const local = spaceOf({
    terms: ['root', 'far', 'organ', 'sibling', 'term'],
    isA: [
      ...['far', 'organ'].map((subject) => ({ subject, object: 'root' })),
      ...['sibling', 'term'].map((subject) => ({ subject, object: 'organ' })),
    ],
    geneDisease: links({ far: [3, 4, 5], sibling: [1, 6], term: [1, 2, 3], local: [1, 2, 3] }),
  });
  const [far, sibling, term, own] = ['far', 'sibling', 'term', 'local'].map((id) => local.indexOf(id));
  const list = geneProfiles(local).rowOfGenes(local.ontology.sourceGenes(own));
  expect(list.with(own, 1)).toEqual(geneProfiles(local).row(own));
  expect(geneProfiles(local).similarity(term, far)).toBe(list[far]);
  expect(geneProfiles(local).similarity(term, sibling)).toBeGreaterThan(list[sibling]);
});

it('is 1 for a disease and itself, and undefined without genes', () => {
  const [some, none] = [true, false].map((has) =>
    diseases.find((disease) => space.hasGenes(disease) === has),
  );
  expect([some, none, -1].map((t) => profiles.similarity(some, t))).toEqual([1, NaN, NaN]);
});

it('is defined where there is too little to form a profile', () => {
  const evidence = (1 / 4) * (1.01 / 1.1) * Math.log(1 + Math.exp(-2));
  expect(geneProfiles(localSpace({ a: [1], b: [1] })).similarity(0, 1)).toBeCloseTo(
    1 - Math.exp(-evidence),
    10,
  );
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
