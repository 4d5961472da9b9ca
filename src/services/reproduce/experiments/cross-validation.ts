import { kFoldPlan } from '../../../science/evaluation/plan.js';
import { outranked } from '../../../science/evaluation/standing.js';
import { coreOf } from '../../../science/evaluation/without-links.js';
import { methodNamed } from '../../../science/prediction/methods.js';
import { compileRnaLinks } from '../../../science/prediction/training.js';
import type { RnaLinks } from '../../../science/prediction/training.js';
import { measureMethods } from '../../evaluate/measure-methods.js';
import { DEFAULT_SAMPLE, withInterval } from '../experiment.js';
import type { Experiment, Findings, Materials } from '../experiment.js';
import { rocPlot } from '../plots.js';

const ENTRANTS = [
  { name: 'CLUSTER', label: 'cluster' },
  { name: 'CLUSTER', label: 'cluster with coding genes', codingGenes: true },
  { name: 'PROPAGATION', label: 'propagation' },
  { name: 'INFORMED_WALK', label: 'informed walk' },
  { name: 'KATZ', label: 'Katz' },
  { name: 'POPULARITY', label: 'popularity' },
];

/** Up to this many links, a new fit for every one of them takes a few minutes at most. */
const FEW_LINKS = 1600;

export const onLnc2Cancer: Experiment = {
  paper: 'cluster',
  title: 'Cross-validation on Lnc2Cancer',
  run(materials) {
    const { lnc2cancer, trainings } = materials;
    const origin = lnc2cancer
      ? 'The links of --lnc2cancer'
      : "No --lnc2cancer file was given, so these are the graph's lncRNA links";
    const links = lnc2cancer ? compileRnaLinks(lnc2cancer) : trainings.LNCRNA;
    return crossValidate(materials, links, origin, {
      set: 'lnc2cancer',
      links: 1541,
      aurocs: ['0.8410', '0.8198'],
    });
  },
};

export const onYang: Experiment = {
  paper: 'cluster',
  title: "Cross-validation on Yang's data",
  run: (materials) =>
    materials.yang
      ? crossValidate(materials, compileRnaLinks(materials.yang), 'The links of --yang', {
          set: 'yang',
          links: 236,
          aurocs: ['0.8169', '0.7573'],
        })
      : "Give the links of the paper's additional file 4 with --yang FILE.",
};

async function crossValidate(
  { app, space, trainings, options, progress }: Materials,
  all: RnaLinks,
  origin: string,
  paper: { set: string; links: number; aurocs: string[] },
): Promise<Findings | string> {
  const { rnas, diseases, byRna, byDisease, claims } = coreOf(all);
  const links = { rnas, diseases, byRna, byDisease, claims };
  const count = byRna.targets.length;
  if (count < 5 || count === rnas.length * diseases.length) {
    return 'Too few lncRNA links remain once the nodes with one link are removed. Import more, or give a file.';
  }
  const sample = options.sample ?? (count <= FEW_LINKS ? Infinity : DEFAULT_SAMPLE);
  const entrants = ENTRANTS.map(({ name, codingGenes = false }) => ({
    method: methodNamed(name),
    codingGenes,
    sample: methodNamed(name).updates ? Infinity : sample,
  }));
  const context = { space, restart: trainings.LNCRNA.restart, seed: options.seed };
  const protocols = [
    { title: 'Leave-one-out', measured: await measureMethods(app, entrants, { links }, context, progress) },
    {
      title: '5-fold',
      measured: await measureMethods(app, entrants, kFoldPlan(links, context), context, progress),
    },
  ];
  const auroc = ({ accuracy }: (typeof protocols)[0]['measured'][0]): string =>
    withInterval(accuracy.auroc, accuracy.intervals.auroc);
  return {
    text: [
      `${origin}, without nodes of degree one: ${count} links of ${rnas.length} lncRNAs and ${diseases.length} ` +
        `diseases. The paper had ${paper.links} links. Its sets hold no coding gene, so only the row that says so uses them.`,
      'Propagation, the informed walk and Katz are after Yang et al., IRWRLDA and KATZLDA, without expression data, ' +
        'and are fitted again for every held-out link or fold. The paper reports that its method beats all three, ' +
        'with figures in a plot only. The folds are dealt ten times.' +
        (sample < count
          ? ` In leave-one-out those three are measured on a seeded sample of ${sample} links.`
          : ''),
    ],
    comparisons: protocols.map(({ title, measured }, at) => ({
      result: `Cluster, ${title.toLowerCase()} AUROC (${paper.set})`,
      paper: paper.aurocs[at],
      ours: auroc(measured[0]),
      baseline: `popularity ${auroc(measured.at(-1)!)}`,
    })),
    plots: protocols.map(({ title, measured }) => ({
      caption: `${title}: each held-out link among all unlinked pairs.`,
      svg: rocPlot(
        measured.map(({ placements }, at) => ({
          name: ENTRANTS[at].label,
          shares: placements.map(({ pooled }) => outranked(pooled)),
        })),
      ),
    })),
    tables: [
      {
        name: `cross-validation-${paper.set}`,
        caption:
          'Every method, with 95% intervals of the AUROC. Popularity has a degree-matched AUROC of 0.5 by construction.',
        rows: protocols.flatMap(({ title, measured }) =>
          measured.map(({ accuracy }, at) => ({
            protocol: title,
            method: ENTRANTS[at].label,
            positives: accuracy.positives,
            auroc: accuracy.auroc ?? undefined,
            ...accuracy.intervals.auroc,
            average_precision: accuracy.averagePrecision ?? undefined,
            degree_matched_auroc: accuracy.degreeMatchedAuroc ?? undefined,
          })),
        ),
      },
    ],
  };
}
