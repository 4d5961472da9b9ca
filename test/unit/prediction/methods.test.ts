import { sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { explainPage, scoreDiseases } from '../../../src/science/prediction/batches.js';
import { METHODS, methodNamed, train } from '../../../src/science/prediction/methods.js';
import { walkModel } from '../../../src/science/prediction/rwr.js';
import { compileRnaLinks } from '../../../src/science/prediction/training.js';
import { RnaNetwork } from '../../../src/science/rna/rna-network.js';
import { DENSE_METHODS, denseWalk } from '../../support/dense-methods.js';
import { SMALL_DISEASES, smallSpace, smallTraining } from '../../support/small-training.js';

const anyDisease = fc.constantFrom(...SMALL_DISEASES);
const check = (property, numRuns = 30) => fc.assert(property, { seed: 1, numRuns });
const closeTo = (values) => Array.from(values, (value) => expect.closeTo(value, 8));

it.each(Object.keys(DENSE_METHODS))('%s agrees with its formula on dense matrices', (name) => {
  const paths = new Set();
  check(
    fc.property(smallTraining, anyDisease, fc.constantFrom(undefined, 0.2), (links, disease, restart) => {
      const training = { ...links, restart };
      paths.add(RnaNetwork.of(training).hasFewProfiles);
      const expected = DENSE_METHODS[name](training, disease).slice(0, training.rnas.length);
      expect([...train(methodNamed(name), training).scoreDisease(disease)]).toEqual(closeTo(expected));
    }),
    60,
  );
  expect(paths.size).toBe(2);
});

describe.each(METHODS)('$name', (method) => {
  it('explains a page of scores by parts that add up, largest first', () => {
    check(
      fc.property(smallTraining, anyDisease, (training, disease) => {
        const model = train(method, training);
        const page = explainPage(model, [...training.rnas.keys()], disease);
        expect(page.map((parts) => sum(parts, (part) => part.value))).toEqual(
          closeTo(model.scoreDisease(disease)),
        );
        expect(page[0]).toEqual(model.explain(0, disease));
        expect(page[0]).toEqual(page[0].toSorted((a, b) => b.value - a.value));
      }),
    );
  });

  it('scores a disease to the same bits alone as in a panel, and alike from the RNA', () => {
    check(
      fc.property(smallTraining, (training) => {
        const model = train(method, training);
        const columns = [...scoreDiseases(model, training.diseases)];
        expect(columns).toEqual(training.diseases.map((disease) => model.scoreDisease(disease)));
        const last = training.rnas.length - 1;
        if (model.scoreRna)
          expect([...model.scoreRna(last)]).toEqual(closeTo(columns.map((column) => column[last])));
      }),
    );
  });

  it('fits a set with no links', () => {
    const model = train(method, { ...compileRnaLinks([]), space: smallSpace, codingGenes: true });
    expect(model.scoreDisease('D1')).toHaveLength(0);
  });
});

it('gives each weighted seed the share that its own walk brings', () => {
  const claims = ['R0 D0', 'R0 D1', 'R1 D1', 'R2 D1', 'R3 D2', 'R4 D3', 'R4 D2', 'R5 D11'].map((row) =>
    row.split(' '),
  );
  const links = compileRnaLinks(claims.map(([rna, disease]) => ({ rna, disease })));
  const training = { ...links, space: smallSpace, codingGenes: false };
  const model = walkModel(training, () => ({ rnas: [1, 3, 5], weights: [1, 3, 4] }));
  expect([...model.scoreDisease('')]).toEqual(closeTo(denseWalk(training, [0, 1, 0, 3, 0, 4])));
  // R5 has no edge: its walker restarts at once, and so feeds the other two.
  const arriving = (seed, weight) =>
    (denseWalk(training, [0, 0, 0, 0, 0, 0].with(seed, 1))[2] * weight) / (4 + 0.7 * 4);
  expect(Object.fromEntries(model.explain(2, '').map((part) => [part.name, part.value]))).toEqual({
    R1: expect.closeTo(arriving(1, 1), 9),
    R3: expect.closeTo(arriving(3, 3), 9),
  });
});

it('finds a method in any case, and names the choices otherwise', () => {
  expect(methodNamed('informed-walk').name).toBe('INFORMED_WALK');
  expect(() => methodNamed('pagerank')).toThrow(/no method "pagerank".*CLUSTER/);
});
