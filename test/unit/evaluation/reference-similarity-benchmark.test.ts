import { range } from 'd3-array';
import { expect, it } from 'vitest';
import { adjacency } from '../../../src/domain/adjacency.js';
import { drugSharing } from '../../../src/science/evaluation/shared-drugs.js';
import {
  geneCountProduct,
  negativesWithin,
  randomNegatives,
  similarityBenchmark,
} from '../../../src/science/evaluation/similarity-benchmark.js';
import { MEASURES } from '../../../src/science/similarity/measures.js';
import { similarityOf } from '../../../src/science/similarity/similarity-of.js';
import { paperSpace } from '../../support/paper-data.js';
import { describeWithShared, hasShared, sharedTable } from '../../support/shared.js';

describeWithShared('the similarity benchmark against an independent implementation', () => {
  it.each(hasShared ? sharedTable('expected/similarity-benchmark.tsv') : [{}])(
    '$negatives: $measure',
    (row) => {
      const space = paperSpace();
      const similar = sharedTable('data/benchmarks/similar-diseases.tsv').map((pair) =>
        [pair.disease_a, pair.disease_b].map((id) => space.indexOf(id)),
      );
      const measure = MEASURES.find(({ field }) => field.toLowerCase() === row.measure.replace('_', ''));
      const similarity =
        row.measure === 'gene_count_product' ? geneCountProduct(space) : similarityOf(measure, space).pair;
      const isRandom = row.negatives === 'random';
      const { auroc } = similarityBenchmark(
        similarity,
        similar,
        isRandom ? randomNegatives(space, similar) : negativesWithin(similar),
      );
      expect(Math.abs(auroc - row.auroc)).toBeLessThan(isRandom ? 0.01 : 0.001);
    },
  );

  it('correlates InfDisSim with shared drugs', () => {
    const space = paperSpace();
    const links = sharedTable('data/paper/drug-disease.tsv.gz');
    const drugs = new Map([...new Set(links.map((link) => link.drug))].map((drug, at) => [drug, at]));
    const byDisease = adjacency(
      space.size,
      drugs.size,
      links.map((link) => space.indexOf(link.disease)),
      links.map((link) => drugs.get(link.drug)),
    );
    const defined = range(space.size).filter((disease) => !space.whyUndefined(disease));
    expect(drugSharing((s, t) => space.infDisSim(s, t), byDisease, defined).correlation).toBeCloseTo(
      0.149,
      2,
    );
  });
});
