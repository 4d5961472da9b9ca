import { mean } from 'd3-array';
import { adjacency, neighbours } from '../../../domain/adjacency.js';
import {
  countsOfLinks,
  jaccard,
  pairedP,
  similarityWithin,
} from '../../../science/evaluation/cluster-coherence.js';
import type { Contrast } from '../../../science/evaluation/cluster-coherence.js';
import { paperNetwork, rewired } from '../../../science/evaluation/paper-network.js';
import { seededRandom } from '../../../science/evaluation/seeded-draws.js';
import type { BipartiteNetwork } from '../../../science/prediction/bipartite-network.js';
import { resemblanceTable } from '../../../science/rna/disease-resemblance.js';
import { NO_LNCRNA } from '../experiment.js';
import type { Experiment, Findings, Materials } from '../experiment.js';
import { percentilePlot } from '../plots.js';

interface Design {
  name: string;
  /** What a value is, and what has one. */
  value: string;
  units: string;
  paper: string;
  text: string;
  measure(network: BipartiteNetwork, random: () => number): Contrast[];
}

export const diseaseClusters: Experiment = {
  paper: 'cluster',
  title: 'Real against random disease clusters',
  run(materials) {
    const { values, stride } = resemblanceTable(materials.space, materials.trainings.LNCRNA.diseases);
    return contrast(materials, {
      name: 'disease-clusters',
      value: 'Mean InfDisSim',
      units: 'disease clusters',
      paper: 'real higher, p = 0.0004',
      text: "A gene's diseases are its disease cluster. InfDisSim is itself made from coding genes, which favours their clusters.",
      measure: ({ byGene }, random) => similarityWithin(byGene, (s, t) => values[s * stride + t], random),
    });
  },
};

export const geneClusters: Experiment = {
  paper: 'cluster',
  title: 'Real against random gene clusters',
  run(materials) {
    if (!materials.processes)
      return 'The graph has no Gene Ontology annotations. Import a GAF or gene2go file.';
    const { ids, subjects, objects } = materials.processes;
    const processesOf = adjacency(ids.length, ids.length, subjects, objects);
    const indexOf = new Map(ids.map((id, index) => [id, index]));
    return contrast(materials, {
      name: 'gene-clusters',
      value: 'Mean Jaccard index of GO processes',
      units: 'gene clusters',
      paper: 'real higher, p = 0.0003',
      text: "A disease's genes are its gene cluster. A gene with no annotation, as most lncRNAs are, shares nothing.",
      measure({ genes, byDisease }, random) {
        const lists = genes.map((id) =>
          indexOf.has(id) ? neighbours(processesOf, indexOf.get(id)!) : new Int32Array(),
        );
        return similarityWithin(byDisease, (a, b) => jaccard(lists[a], lists[b]), random);
      },
    });
  },
};

export const clusterCountsOfLinks: Experiment = {
  paper: 'cluster',
  title: 'Real against random cluster counts',
  run: (materials) =>
    contrast(materials, {
      name: 'cluster-counts',
      value: 'Cluster count',
      units: 'known links',
      paper: 'real much greater',
      text: 'Each known link is counted with itself left out, so that it does not support itself.',
      measure: countsOfLinks,
    }),
};

function contrast({ trainings, options }: Materials, design: Design): Findings | string {
  if (trainings.LNCRNA.rnas.length === 0) return NO_LNCRNA;
  const random = seededRandom(options.seed);
  const network = paperNetwork(trainings.LNCRNA);
  const contrasts = design.measure(network, random);
  if (contrasts.length < 2) return `The graph has too few ${design.units}. Import more links.`;
  const shuffled = design.measure(rewired(network, random), random);
  const groups = [
    { name: 'real', values: contrasts.map(({ real }) => real) },
    { name: 'random', values: contrasts.map((pair) => pair.random) },
    { name: 'rewired', values: shuffled.map(({ real }) => real) },
  ];
  const [real, uniform, byDegree] = groups.map(({ values }) => Number(mean(values)!.toPrecision(3)));
  const p = pairedP(contrasts);
  return {
    text: [
      `${design.text} Each of the ${contrasts.length} ${design.units} is set beside random sets of the same size, as ` +
        'in the paper. Those ignore that some genes and diseases are far more studied, so the same measure is also ' +
        'taken on a network rewired to keep every degree. The p is of a paired z-test against the random sets.',
    ],
    comparisons: [
      {
        result: `${design.value}, ${design.units}`,
        paper: design.paper,
        ours: `${real} against ${uniform} at random, p ${p < 1e-16 ? '< 1e-16' : `= ${p.toPrecision(2)}`}`,
        baseline: `rewired ${byDegree}`,
      },
    ],
    plots: [
      {
        caption: `${design.value} of the ${design.units}, on a square-root scale.`,
        svg: percentilePlot(groups, { x: `Percentile of the ${design.units}`, y: design.value }, 'sqrt'),
      },
    ],
    tables: [
      {
        name: design.name,
        caption: 'Every value.',
        rows: contrasts.map((pair, at) => ({ ...pair, rewired: shuffled[at].real })),
        shown: 0,
      },
    ],
  };
}
