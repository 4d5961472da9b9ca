import { expect, it } from 'vitest';
import { bipartiteNetwork } from '../../../src/science/prediction/bipartite-network.js';
import { clusterCounts } from '../../../src/science/prediction/cluster-counts.js';
import { train } from '../../../src/science/prediction/methods.js';
import { rwr } from '../../../src/science/prediction/rwr.js';
import { compileRnaLinks } from '../../../src/science/prediction/training.js';
import { RnaNetwork } from '../../../src/science/rna/rna-network.js';
import { significance, surveyNetwork } from '../../../src/science/rna/survey-network.js';
import { paperClaims, paperSpace } from '../../support/paper-data.js';
import { describeWithShared, sharedTable } from '../../support/shared.js';

const trainingOf = (kind, codingGenes = true) => ({
  ...compileRnaLinks(paperClaims(kind)),
  space: paperSpace(),
  codingGenes,
});
const rowsOf = (file, kind) => sharedTable(`expected/${file}.tsv`).filter((row) => row.kind === kind);
const expectWithin = (value, expected, share) =>
  expect(Math.abs(value - expected)).toBeLessThanOrEqual(share * expected);

function expectCluster(network, gene, disease, count, score) {
  const { counts, scores } = clusterCounts(network, network.diseases.indexOf(disease));
  expect(counts[network.genes.indexOf(gene)]).toBe(Number(count));
  expectWithin(scores[network.genes.indexOf(gene)], score, 1e-6);
}

describeWithShared('scores against an independent implementation', () => {
  it.each(['LNCRNA', 'MIRNA'])('%s predictions', (kind) => {
    const training = trainingOf(kind);
    const [whole, rnaOnly] = [training, trainingOf(kind, false)].map(bipartiteNetwork);
    const walk = train(rwr, training);
    for (const row of rowsOf('predictions', kind)) {
      expectCluster(whole, row.rna, row.disease, row.cluster_count, row.cluster_score);
      expectCluster(rnaOnly, row.rna, row.disease, row.cluster_count_no_coding, row.cluster_score_no_coding);
      expectWithin(walk.scoreDisease(row.disease)[training.rnas.indexOf(row.rna)], row.rwr, 0.005);
    }
    expect.hasAssertions();
  });

  it('coding genes as candidates', () => {
    const network = bipartiteNetwork(trainingOf('LNCRNA'));
    for (const row of sharedTable('expected/gene-predictions.tsv')) {
      expectCluster(network, row.gene, row.disease, row.cluster_count, row.cluster_score);
    }
  });

  it.each(['LNCRNA', 'MIRNA'])('%s similarities', (kind) => {
    const training = trainingOf(kind);
    const network = RnaNetwork.of(training);
    const { spread } = surveyNetwork(network);
    for (const row of rowsOf('rna-similarity', kind)) {
      const similarity = network.similarity(
        training.rnas.indexOf(row.rna_a),
        training.rnas.indexOf(row.rna_b),
      );
      expectWithin(similarity, row.similarity, 0.005);
      expect(significance(similarity, spread)).toEqual({
        z: expect.closeTo(Number(row.z), 2),
        p: expect.closeTo(Number(row.p), 2),
      });
    }
    expect.hasAssertions();
  });
});
