import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solveFlow } from '../../../src/science/flow/solve-flow.js';
import { carryingGenes } from '../../../src/science/similarity/carrying-genes.js';
import { WIRINGS, dataOf, randomSketch, spaceOf } from '../../support/disease-graphs.js';
import { dot, exactWeights, flowTolerance } from '../../support/exact-flow.js';

/** The largest error of any pair, as a share of its tolerance. */
function worstError(data) {
  const space = spaceOf(data);
  const diseases = [...data.diseases.keys()].filter((disease) => space.hasGenes(disease));
  const weights = diseases.map((disease) => exactWeights(data, space.ontology.sourceGenes(disease)));
  let worst = 0;
  diseases.forEach((s, i) =>
    diseases.slice(0, i).forEach((t, j) => {
      const exact = dot(weights[i], weights[j]);
      worst = Math.max(worst, Math.abs(space.informationFlow(s, t) - exact) / flowTolerance(exact));
    }),
  );
  return worst;
}

describe('information flow', () => {
  it('is the cosine of k·u² on two linked genes', () => {
    const space = spaceOf(dataOf({ genes: { a: ['x'], b: ['y'] }, network: [['x', 'y', 7]] }));
    // k is 2 for both, so u is in the ratio 1 : 0.85/2.
    const far = (0.85 / 2) ** 2;
    expect(space.informationFlow(0, 1)).toBeCloseTo((2 * far) / (1 + far ** 2), 3);
  });

  it('needs no network', () => {
    const space = spaceOf(dataOf({ genes: { a: ['x', 'y'], b: ['y'], c: ['z'] } }));
    // The weights of a are 1/k: 1 and 1/2.
    expect([...space.informationFlowRow(0)]).toEqual([1, expect.closeTo(0.5 / Math.hypot(1, 0.5), 6), 0]);
  });

  it('is empty for an empty graph, and undefined without genes', () => {
    expect(solveFlow(dataOf({ genes: {} })).cosines).toHaveLength(0);
    expect(spaceOf(dataOf({ terms: { a: [] }, genes: {} })).informationFlow(0, 0)).toBeNaN();
  });

  it("takes a disease's direct genes, or else its descendants'", () => {
    const terms = { bare: [], child: ['bare', 'own'], own: [] };
    const space = spaceOf(dataOf({ terms, genes: { child: ['x'], own: ['y'] } }));
    expect([...space.informationFlowRow(space.indexOf('child'))]).toEqual([1, 1, 0]);
  });

  it.each(Object.keys(WIRINGS))('is within its tolerance for all pairs on the network "%s"', (name) => {
    expect(worstError(dataOf(randomSketch(WIRINGS[name], 2500, 70)))).toBeLessThan(1);
  });

  it('is within its tolerance where few diseases drain the network, so that the solver oscillates', () => {
    for (let at = 0; at < 40; at++) {
      const sketch = randomSketch(WIRINGS.star, 300, 8, (at + 1) / 157);
      for (const damping of [0.85, 0.92]) expect(worstError({ ...dataOf(sketch), damping })).toBeLessThan(1);
    }
  });

  it.each([0, 0.3, 0.95, 0.99])('is within its tolerance with a damping of %d', (damping) => {
    for (const wiring of [WIRINGS.hubs, WIRINGS.cliques]) {
      expect(worstError({ ...dataOf(randomSketch(wiring, 400, 20)), damping })).toBeLessThan(1);
    }
  });

  it.each([1, -0.1, NaN])('refuses a damping of %d', (damping) => {
    expect(() => solveFlow({ ...dataOf({ genes: {} }), damping })).toThrow(/from 0 to 0.99/);
  });

  it('is within its tolerance on any small graph', () => {
    const gene = fc.nat(11).map((at) => `g${at}`);
    const weight = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 1e-30, max: 1e6, noNaN: true }));
    const network = fc.array(
      fc.tuple(gene, gene, weight).filter(([a, b]) => a !== b),
      { maxLength: 30 },
    );
    const genes = fc
      .array(fc.array(gene, { maxLength: 4 }), { maxLength: 20 })
      .map((lists) => ({ ...lists }));
    fc.assert(
      fc.property(fc.record({ genes, network }), (sketch) => worstError(dataOf(sketch)) < 1),
      { seed: 1, numRuns: 300 },
    );
  });

  it('does not depend on which other gene sets share a panel', () => {
    const sketch = randomSketch(WIRINGS.hubs, 1000, 50);
    const flat = spaceOf(dataOf({ ...sketch, terms: {} }));
    // Terms without direct genes add sets, and leave k as it is.
    const nested = spaceOf(dataOf(sketch));
    expect(nested.flow.cosines.length).toBeGreaterThan(flat.flow.cosines.length);
    const table = (space) =>
      flat.data.diseases.map((a) =>
        flat.data.diseases.map((b) => space.informationFlow(space.indexOf(a), space.indexOf(b))),
      );
    expect(table(nested)).toEqual(table(flat));
  });
});

describe('carryingGenes', () => {
  it("gives each gene's product of weights, largest first, and they add up to the flow", () => {
    const { network } = randomSketch(WIRINGS.hubs, 500, 0);
    const space = spaceOf(dataOf({ genes: { a: ['g40', 'g50'], b: ['g50', 'g60'] }, network }));
    const [a, b] = [0, 1].map((disease) => exactWeights(space.data, space.ontology.sourceGenes(disease)));
    const genes = carryingGenes(space, 0, 1);
    expect(genes[0]).toMatchObject({ gene: space.data.genes.indexOf('g50'), inA: true, inB: true });
    expect(genes.filter((gene) => gene.inA && !gene.inB).map(({ gene }) => space.data.genes[gene])).toEqual([
      'g40',
    ]);
    expect(genes.map((gene) => gene.value)).toEqual(genes.map((gene) => gene.value).sort((x, y) => y - x));
    for (const { gene, value } of genes.slice(0, 20)) expect(value / (a[gene] * b[gene])).toBeCloseTo(1, 2);
    expect(genes.reduce((sum, gene) => sum + gene.value, 0)).toBeCloseTo(space.informationFlow(0, 1), 12);
  });

  it('is empty where there is no flow', () => {
    const space = spaceOf(dataOf({ genes: { a: ['x'], b: ['y'] } }));
    expect([carryingGenes(space, 0, 1), carryingGenes(space, 0, -1)]).toEqual([[], []]);
  });
});
