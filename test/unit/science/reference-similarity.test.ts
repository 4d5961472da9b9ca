import { group } from 'd3-array';
import { expect, it } from 'vitest';
import { MEASURES } from '../../../src/science/similarity/measures.js';
import { informationFlow } from '../../../src/science/similarity/measures/information-flow.js';
import { nearest } from '../../../src/science/similarity/nearest.js';
import { similarityOf } from '../../../src/science/similarity/similarity-of.js';
import { dot, exactWeights, flowTolerance } from '../../support/exact-flow.js';
import { paperSpace } from '../../support/paper-data.js';
import { describeWithShared, sharedTable } from '../../support/shared.js';

const relative = (exact) => 1e-6 * exact;
const COLUMNS = {
  information_flow: ['INFORMATION_FLOW', flowTolerance],
  infdissim: ['INF_DIS_SIM', (exact, factor) => flowTolerance(exact / factor) * factor],
  resnik: ['RESNIK', relative],
  lin: ['LIN', relative],
  wang: ['WANG', relative],
  semfunsim: ['SEM_FUN_SIM', relative],
};

describeWithShared('disease similarity on the reference set', () => {
  it.each(Object.keys(COLUMNS))('has the expected %s', (column) => {
    const space = paperSpace();
    const [name, tolerance] = COLUMNS[column];
    const similarity = similarityOf(
      MEASURES.find((measure) => measure.name === name),
      space,
    );
    const rows = sharedTable('expected/disease-similarity.tsv');
    expect(rows.length).toBeGreaterThan(100);
    for (const row of rows) {
      const [s, t, exact] = [space.indexOf(row.disease_a), space.indexOf(row.disease_b), Number(row[column])];
      expect(
        Math.abs(similarity.pair(s, t) - exact),
        `${row.disease_a} ${row.disease_b}`,
      ).toBeLessThanOrEqual(tolerance(exact, space.geneCountFactor(s, t)));
    }
  });

  it('has the expected nearest diseases', () => {
    const space = paperSpace();
    const flow = similarityOf(informationFlow, space);
    const lists = group(sharedTable('expected/nearest-diseases.tsv'), (row) => row.disease);
    expect(lists.size).toBeGreaterThan(10);
    for (const [id, rows] of lists) {
      const s = space.indexOf(id);
      // The expected lists hold only diseases with direct genes.
      const { offsets } = space.data.diseaseGenes;
      const ours = nearest(flow, s, 200).filter(({ disease }) => offsets[disease + 1] > offsets[disease]);
      rows.forEach((row, rank) => {
        const exact = Number(row.information_flow);
        for (const value of [flow.pair(s, space.indexOf(row.neighbour)), ours[rank].value]) {
          expect(Math.abs(value - exact), `${id} ${row.neighbour}`).toBeLessThanOrEqual(flowTolerance(exact));
        }
      });
    }
  });

  it('keeps flows far below the absolute tolerance in order', () => {
    const space = paperSpace();
    const sample = [...space.data.diseases.keys()]
      .filter((disease) => space.hasGenes(disease))
      .filter((_, at) => at % 200 === 7);
    const weights = sample.map((disease) => exactWeights(space.data, space.ontology.sourceGenes(disease)));
    const tiny = sample
      .flatMap((s, i) =>
        sample.slice(0, i).map((t, j) => [space.informationFlow(s, t), dot(weights[i], weights[j])]),
      )
      .filter(([, exact]) => exact > 1e-12 && exact < 1e-7);
    expect(tiny.length).toBeGreaterThan(30);
    for (const [ours, exact] of tiny) expect(Math.abs(ours / exact - 1)).toBeLessThan(0.05);
  });
});
