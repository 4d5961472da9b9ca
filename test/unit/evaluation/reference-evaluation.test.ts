import { expect, it } from 'vitest';
import { evaluate } from '../../../src/science/evaluation/evaluate.js';
import { holdOutPlan, kFoldPlan, leaveOneOutPlan, yearPlan } from '../../../src/science/evaluation/plan.js';
import { methodNamed } from '../../../src/science/prediction/methods.js';
import { paperClaims, paperSpace } from '../../support/paper-data.js';
import { describeWithShared, hasShared, sharedTable } from '../../support/shared.js';

const benchmark = (name) =>
  sharedTable(`data/benchmarks/${name}.tsv`).map((row) => ({
    rna: row.lncrna ?? row.mirna,
    disease: row.disease,
  }));

const PLANS = {
  'lnc2cancer-core leave-one-out': () => leaveOneOutPlan(benchmark('lnc2cancer-core')),
  'lnc2cancer-core 5-fold': () => kFoldPlan(benchmark('lnc2cancer-core')),
  'lncrna to 2017, then later': () => yearPlan(paperClaims('LNCRNA'), 2017),
  'hmdd train, then test': () => holdOutPlan(benchmark('hmdd-train'), benchmark('hmdd-test')),
};

describeWithShared('evaluation against an independent implementation', () => {
  it.each(hasShared ? sharedTable('expected/evaluation.tsv') : [{}])('$benchmark: $method', (row) => {
    const [name, variant] = row.method.split(', ');
    const context = { space: paperSpace(), codingGenes: !variant };
    const result = evaluate(methodNamed(name), PLANS[row.benchmark](), context, { resamples: 0 });
    const tolerance = row.benchmark.endsWith('fold') ? 0.01 : 0.001;
    expect(result.positives).toBe(Number(row.positives));
    expect(Math.abs(result.auroc - row.auroc)).toBeLessThan(tolerance);
    if (row.average_precision)
      expect(Math.abs(result.averagePrecision - row.average_precision)).toBeLessThan(tolerance);
  });
});
