import { range, sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { neighbours } from '../../../src/domain/adjacency.js';
import { evaluate } from '../../../src/science/evaluation/evaluate.js';
import { holdOutPlan, kFoldPlan } from '../../../src/science/evaluation/plan.js';
import { seededRandom } from '../../../src/science/evaluation/seeded-draws.js';
import { consensus } from '../../../src/science/prediction/consensus/consensus.js';
import {
  AFFINITIES,
  BUILT_IN_WEIGHTS,
  INGREDIENTS,
} from '../../../src/science/prediction/consensus/ingredients.js';
import { train } from '../../../src/science/prediction/methods.js';
import { compileRnaLinks, knownRnas } from '../../../src/science/prediction/training.js';
import { geneProfiles } from '../../../src/science/similarity/gene-profiles.js';
import { paperSpace } from '../../support/paper-data.js';
import { describeWithShared } from '../../support/shared.js';
import { madeUpSpace, SMALL_DISEASES, smallClaims, smallSpace } from '../../support/small-training.js';
import { timeSplit } from '../../support/time-splits.js';

const RUNS = { seed: 1, numRuns: 60 };
const trainingOf = (claims, space = smallSpace) => ({ ...compileRnaLinks(claims), space, codingGenes: true });
const link = (rna, disease, pmid?, year?) => ({ rna, disease, pmid, year });

/** Claims with a PMID, a year, both or neither. */
const mixedClaims = fc.array(
  fc.record({
    rna: fc.nat(14).map((at) => (at % 2 ? `R${at}` : `mirna:hsa-mir-${40 * at}`)),
    disease: fc.constantFrom(...SMALL_DISEASES),
    pmid: fc.option(
      fc.nat(20).map((at) => 20_000_000 + 500_000 * at),
      { nil: undefined },
    ),
    year: fc.option(fc.integer({ min: 2008, max: 2020 }), { nil: undefined, freq: 2 }),
  }),
  { minLength: 1, maxLength: 80, size: 'max' },
);

/** Runs a check on every pair of a model, for a disease outside the training set too. */
function forEveryPair(check) {
  fc.assert(
    fc.property(mixedClaims, (claims) => {
      const training = trainingOf(claims);
      const model = train(consensus, training);
      for (const disease of [...SMALL_DISEASES, 'unheard of']) {
        for (const rna of training.rnas.keys()) check(model, rna, disease, training);
      }
    }),
    { ...RUNS, numRuns: 25 },
  );
}

/** The scores of one disease, by name, under the built-in weights. */
function scoresOf(claims, disease, what = 'scoreDisease') {
  const training = trainingOf(claims);
  const scores = consensus.fit(training, BUILT_IN_WEIGHTS)[what](disease);
  return Object.fromEntries(training.rnas.map((id, rna) => [id, scores[rna]]));
}

describe('a consensus score', () => {
  it('is the sum of its described ingredients, and its lift is that of the affinities', () => {
    forEveryPair((model, rna, disease) => {
      const parts = model.explain(rna, disease);
      const total = (some) => some.reduce((sum, part) => sum + part.value, 0);
      expect(parts.filter((part) => !INGREDIENTS[part.name])).toEqual([]);
      expect(total(parts)).toBeCloseTo(model.scoreDisease(disease)[rna], 10);
      expect(total(parts.filter((part) => AFFINITIES.includes(part.name)))).toBeCloseTo(
        Math.log(model.lift(disease)[rna]),
        10,
      );
    });
  });

  it("is grounded in the RNA's other diseases and the disease's known RNAs, whenever it has a lift", () => {
    forEveryPair((model, rna, disease, training) => {
      const grounds = model.grounds(rna, disease);
      const allowed = {
        DISEASE: [...neighbours(training.byRna, rna)]
          .map((at) => training.diseases[at])
          .filter((id) => id !== disease),
        RNA: [...knownRnas(training, disease)].map((at) => training.rnas[at]),
      };
      expect(grounds.filter(({ via, name, value }) => !(allowed[via].includes(name) && value > 0))).toEqual(
        [],
      );
      expect(sum(grounds, (part) => part.value) + 1e-12).toBeGreaterThan(Math.log(model.lift(disease)[rna]));
    });
  });

  it('is the same whether asked by RNA or by disease', () => {
    fc.assert(
      fc.property(mixedClaims, (claims) => {
        const training = trainingOf(claims);
        const model = train(consensus, training);
        expect([...model.scoreRna(0)]).toEqual(training.diseases.map((id) => model.scoreDisease(id)[0]));
      }),
      RUNS,
    );
  });

  it('does not change when the claims come in another order, or twice', () => {
    fc.assert(
      fc.property(mixedClaims, (claims) => {
        const [once, twice] = [claims, [...claims, ...claims].reverse()].map((rows) =>
          train(consensus, trainingOf(rows)),
        );
        expect(twice.scoreDisease('D1')).toEqual(once.scoreDisease('D1'));
      }),
      RUNS,
    );
  });

  it('is higher after a recent paper than an old one, by PMID or by year', () => {
    const claims = [
      link('old', 'D1', 15_000_000),
      link('middle', 'D1', undefined, 2012),
      link('new', 'D1', 30_000_000),
    ];
    const scores = scoresOf(claims, 'D11');
    expect(scores.new).toBeGreaterThan(scores.middle);
    expect(scores.middle).toBeGreaterThan(scores.old);
  });

  it('is higher after an old paper of its own than after a new screen', () => {
    const screen = range(200).map((at) => link(`R${at}`, 'D1', 30_000_000));
    const scores = scoresOf([link('own', 'D1', 29_000_000), ...screen], 'D11');
    expect(scores.own).toBeGreaterThan(scores.R0);
  });

  it('is lifted by a paper shared with a known RNA, and names that RNA', () => {
    const claims = [
      ...[link('known', 'D10', 1), link('known', 'D11', 2), link('companion', 'D11', 2)],
      ...[link('stranger', 'D11', 3), link('other', 'D11', 3)],
    ];
    const lifts = scoresOf(claims, 'D10', 'lift');
    expect(lifts.companion).toBeGreaterThan(lifts.stranger);
    const grounds = consensus.fit(trainingOf(claims), BUILT_IN_WEIGHTS).grounds(0, 'D10');
    expect(grounds.map(({ via, name }) => `${via} ${name}`)).toEqual(['RNA known', 'DISEASE D11']);
  });

  it('ranks for a disease with no RNA by its relatives', () => {
    // D4 has no gene, and is a child of D1 but not of D2.
    const lifts = scoresOf([link('near', 'D1'), link('far', 'D2')], 'D4', 'lift');
    expect(lifts.near).toBeGreaterThan(1);
    expect(lifts.far).toBeLessThan(1);
  });

  it("ranks for a gene list by the list's similar diseases", () => {
    const training = trainingOf([link('far', 'D6'), link('near', 'D7')]);
    const genes = smallSpace.ontology.sourceGenes(smallSpace.indexOf('D7'));
    const ranking = train(consensus, training).rankSimilar(geneProfiles(smallSpace).rowOfGenes(genes));
    const [far, near] = ranking.scores();
    expect(near).toBeGreaterThan(far);
    expect(sum(ranking.explain(1), (part) => part.value)).toBeCloseTo(near, 10);
    expect(ranking.grounds(1)).toMatchObject([{ via: 'DISEASE', name: 'D7' }]);
  });

  it('has nothing to rank without links', () => {
    expect(train(consensus, trainingOf([])).scoreDisease('D1')).toEqual(new Float64Array());
  });
});

describe('the learned weights', () => {
  it('ignore undated claims, so that a what-if request agrees with an import', () => {
    fc.assert(
      fc.property(mixedClaims, smallClaims, (claims, added) => {
        expect(consensus.learn(trainingOf([...claims, ...added]))).toEqual(
          consensus.learn(trainingOf(claims)),
        );
      }),
      RUNS,
    );
  });

  it('are the built-in ones without dates', () => {
    expect(consensus.learn(trainingOf([link('A', 'D1'), link('B', 'D2')]))).toEqual(BUILT_IN_WEIGHTS);
  });

  const space = madeUpSpace(121);
  /** Each RNA keeps to one of the 27 families of three sibling leaves, or to none. */
  function history(keepsToFamily: boolean) {
    const random = seededRandom(3);
    const pick = (size) => Math.floor(random() * size);
    return range(1500).map((at) => {
      const rna = Math.floor(600 * random() ** 2);
      return link(
        `R${rna}`,
        `D${40 + (keepsToFamily ? 3 * (rna % 27) + pick(3) : pick(81))}`,
        20_000_000 + at,
      );
    });
  }

  it('follow what the history rewards', () => {
    const [families, none] = [true, false].map((keeps) => consensus.learn(trainingOf(history(keeps), space)));
    expect(families.NEARBY_TERMS).toBeGreaterThan(BUILT_IN_WEIGHTS.NEARBY_TERMS + 0.3);
    expect(none.NEARBY_TERMS).toBeLessThan(BUILT_IN_WEIGHTS.NEARBY_TERMS);
  });

  it('find no biology in dated random links', () => {
    // One claim a link, since a repeat is a true sign of an RNA's rate that its degree does not hold.
    const claims = [...new Map(history(false).map((claim) => [claim.rna + claim.disease, claim])).values()];
    const plan = kFoldPlan(claims, { repeats: 1 });
    const accuracy = evaluate(consensus, plan, { space, codingGenes: true }, { resamples: 0 });
    expect(Math.abs(accuracy.degreeMatchedAuroc - 0.5)).toBeLessThan(0.03);
  });
});

describeWithShared('on later papers', () => {
  it.each([
    ['lncRNA', 0.27],
    ['HMDD', 0.25],
  ] as const)(
    '%s reaches an average precision of %d, and beats popularity beyond fame',
    (name, least) => {
      const { training, test } = timeSplit(name);
      const context = { space: paperSpace(), codingGenes: true };
      const accuracy = evaluate(consensus, holdOutPlan(training, test), context, { resamples: 100 });
      expect(accuracy.averagePrecision).toBeGreaterThan(least);
      expect(accuracy.overPopularity.perDiseaseAveragePrecision.low).toBeGreaterThan(0);
      expect(accuracy.overPopularity.degreeMatchedAuroc.low).toBeGreaterThan(0);
    },
    120_000,
  );
});
