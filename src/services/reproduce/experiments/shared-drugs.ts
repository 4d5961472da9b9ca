import * as Plot from '@observablehq/plot';
import { range } from 'd3-array';
import { adjacency } from '../../../domain/adjacency.js';
import { drugSharing } from '../../../science/evaluation/shared-drugs.js';
import { geneCountProduct } from '../../../science/evaluation/similarity-benchmark.js';
import { figure } from '../experiment.js';
import type { Experiment } from '../experiment.js';
import { plot } from '../plots.js';

export const sharedDrugs: Experiment = {
  paper: 'infdissim',
  title: 'Similar diseases share drugs',
  async run({ graph, space }) {
    const links = await graph.links('DRUG_DISEASE');
    const drugs = new Map([...links.by.subject.keys()].map((id, index) => [id, index]));
    const known = links.all().filter((link) => space.indexOf(link.object) >= 0);
    const byDisease = adjacency(
      space.size,
      drugs.size,
      known.map((link) => space.indexOf(link.object)),
      known.map((link) => drugs.get(link.subject)!),
    );
    const diseases = range(space.size).filter((disease) => !space.whyUndefined(disease));
    const { pairs, correlation, parts } = drugSharing((s, t) => space.infDisSim(s, t), byDisease, diseases);
    if (Number.isNaN(correlation))
      return 'Too few diseases have both genes and drugs. Import drug–disease links.';
    const baseline = drugSharing(geneCountProduct(space), byDisease, diseases).correlation;
    const points = parts.filter(({ similarity }) => similarity > 0);
    return {
      text: [
        `Pearson's correlation of InfDisSim with the Jaccard index of drugs, over all ${pairs} pairs of diseases that ` +
          'have both. The paper prints its figure as γ², and does not say whether that is r or its square.',
      ],
      comparisons: [
        {
          result: 'InfDisSim against shared drugs',
          paper: 'γ² = 0.1315',
          ours: `r = ${figure(correlation)}, r² = ${figure(correlation ** 2)}`,
          baseline: `gene counts r = ${figure(baseline)}`,
        },
      ],
      plots: [
        {
          caption: 'The pairs in equal parts, by InfDisSim.',
          svg: plot({
            marginLeft: 50,
            x: { label: 'Mean InfDisSim', type: 'log', ticks: 5, tickFormat: '.0e' },
            y: { label: 'Mean Jaccard index of drugs', grid: true, zero: true },
            marks: [Plot.dot(points, { x: 'similarity', y: 'sharedDrugs', fill: '#4269d0' })],
          }),
        },
      ],
      tables: [
        {
          name: 'shared-drugs',
          caption: 'The points of the plot.',
          rows: parts.map((part) => ({
            pairs: part.pairs,
            infdissim: part.similarity,
            jaccard: part.sharedDrugs,
          })),
          shown: 0,
        },
      ],
    };
  },
};
