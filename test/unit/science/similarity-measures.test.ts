import { max, mean, sum } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { MEASURES } from '../../../src/science/similarity/measures.js';
import { nearest } from '../../../src/science/similarity/nearest.js';
import { similarityOf } from '../../../src/science/similarity/similarity-of.js';
import { benjaminiHochberg } from '../../../src/science/statistics/benjamini-hochberg.js';
import { hypergeometricTail } from '../../../src/science/statistics/hypergeometric-tail.js';
import { WIRINGS, dataOf, packPairs, randomSketch, spaceOf } from '../../support/disease-graphs.js';

const measure = (name) => MEASURES.find((each) => each.name === name);

describe('a small ontology', () => {
  const space = spaceOf(
    dataOf({
      terms: {
        root: [],
        organ: ['root'],
        a: ['organ'],
        b: ['organ', 'root'],
        c: ['root'],
        bare: ['c'],
        apart: [],
      },
      genes: { a: ['1', '2'], b: ['2', '3', '4'], c: ['5', '6', '7'], apart: ['8'], local: ['1', '9'] },
      network: [
        ['1', '3', 1],
        ['1', '4', 2],
        ['5', '6', 4],
      ],
    }),
  );
  const value = (name, a, b) => similarityOf(measure(name), space).pair(space.indexOf(a), space.indexOf(b));

  it('gives the values of the formulas', () => {
    expect(value('RESNIK', 'a', 'b')).toBeCloseTo(Math.log(8 / 4), 12);
    expect(value('LIN', 'a', 'b')).toBeCloseTo((2 * Math.log(2)) / (Math.log(8 / 2) + Math.log(8 / 3)), 12);
    expect(value('WANG', 'a', 'b')).toBeCloseTo((0.8 + 0.8 + 0.64 + 0.8) / (2.44 + 2.6), 12);
    expect(value('SEM_FUN_SIM', 'a', 'b')).toBeCloseTo(((0.5 + 1 + 1 + 0.25 + 0.5) / 5) * (6 / 16), 12);
    expect(value('INF_DIS_SIM', 'a', 'b')).toBeCloseTo(value('INFORMATION_FLOW', 'a', 'b') * (6 / 16), 12);
  });

  it('assumes one root above several', () => {
    expect(['RESNIK', 'LIN', 'WANG'].map((name) => value(name, 'a', 'apart'))).toEqual([0, 0, 0]);
    expect(space.geneCountFactor(space.indexOf('a'), space.indexOf('apart'))).toBe(2 / 64);
  });

  it('says why a value is undefined', () => {
    const reasons = (name) =>
      ['a', 'bare', 'local', 'unknown'].map((id) =>
        similarityOf(measure(name), space).whyUndefined(space.indexOf(id)),
      );
    expect(reasons('INFORMATION_FLOW')).toEqual([undefined, 'NO_GENES', undefined, 'NO_GENES']);
    expect(reasons('INF_DIS_SIM')).toEqual([undefined, 'NO_GENES', 'NO_TERM', 'NO_GENES']);
    expect(reasons('WANG')).toEqual([undefined, undefined, 'NO_TERM', 'NO_TERM']);
    expect(reasons('PSB')).toEqual(['NO_PROCESSES', 'NO_GENES', 'NO_PROCESSES', 'NO_GENES']);
  });

  it('survives a cycle, whose terms all hold every gene', () => {
    const cycle = spaceOf(dataOf({ terms: { a: ['b'], b: ['a'] }, genes: { a: ['1'], b: ['2'] } }));
    expect([...cycle.ontology.geneCounts]).toEqual([2, 2]);
    expect(similarityOf(measure('LIN'), cycle).pair(0, 1)).toBe(1);
  });
});

describe('a random graph', () => {
  const sketch = randomSketch(WIRINGS.hubs, 300, 60);
  const space = spaceOf(dataOf(sketch));
  // Processes that overlap the diseases' genes and each other, and hold genes that the graph lacks.
  const members = Object.values(sketch.genes).map((genes, at) => [
    ...new Set([...genes.slice(0, 12), `g${at % 9}`, `x${at}`]),
  ]);
  const processes = packPairs(members.flatMap((genes, at) => genes.map((gene) => [gene, `p${at}`])));
  const diseases = [...space.data.diseases.keys()];

  describe.each(MEASURES)('$name', (each) => {
    const similarity = similarityOf(each, space, processes);

    it('is symmetric, the same in rows as in pairs, and undefined only for a reason', () => {
      for (const s of [-1, ...diseases]) {
        const reason = (t) => similarity.whyUndefined(s) ?? similarity.whyUndefined(t);
        const expected = diseases.map((t) => (reason(t) ? NaN : expect.closeTo(similarity.pair(t, s), 12)));
        expect([...similarity.row(s)]).toEqual(expected);
        expect(diseases.map((t) => similarity.pair(s, t))).toEqual(expected);
      }
    });

    it('has the head of its sorted row as the nearest', () => {
      for (const s of diseases) {
        const sorted = Array.from(similarity.row(s), (value, disease) => ({ disease, value }))
          .filter(({ disease, value }) => disease !== s && !Number.isNaN(value))
          .sort((a, b) => b.value - a.value);
        for (const n of [0, 5, 1000]) expect(nearest(similarity, s, n)).toEqual(sorted.slice(0, n));
      }
    });
  });

  it('gives the PSB of dense tables', () => {
    const background = new Set(members.flat());
    const common = (a, b) => a.filter((gene) => b.includes(gene)).length;
    const enriched = diseases.map((disease) => {
      const genes = Array.from(space.ontology.sourceGenes(disease), (gene) => space.data.genes[gene]).filter(
        (gene) => background.has(gene),
      );
      const tested = members.filter((process) => common(process, genes) > 0);
      const rates = benjaminiHochberg(
        tested.map((p) => hypergeometricTail(common(p, genes), background.size, p.length, genes.length)),
      );
      return tested.filter((_, at) => rates[at] <= 0.05);
    });
    const withAny = enriched.filter((list) => list.length > 0);
    const ic = (p) => -Math.log2(p.length / background.size);
    const icDis = (p) => -Math.log2(withAny.filter((list) => list.includes(p)).length / withAny.length);
    const [mostIc, mostIcDis] = [max(members, ic), max(withAny.flat(), icDis)];
    const match = (p, q) =>
      (common(p, q) / (p.length + q.length - common(p, q))) *
      ((ic(p) + ic(q)) / 2) *
      (ic(q) / mostIc) *
      (icDis(q) / mostIcDis);
    const direction = (from, to) => mean(from, (p) => max(to, (q) => match(p, q))) ?? NaN;
    const table = enriched.map((a) => enriched.map((b) => (direction(a, b) + direction(b, a)) / 2));

    expect(sum(table.flat(), (value) => value > 0)).toBeGreaterThan(300);
    const psb = similarityOf(measure('PSB'), space, processes);
    expect(diseases.map((s) => [...psb.row(s)])).toEqual(
      table.map((row) => row.map((value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 12)))),
    );
  });
});
