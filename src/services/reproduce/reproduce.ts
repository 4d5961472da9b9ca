import { createWriteStream } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Progress } from '../../domain/progress.js';
import type { Nosograph } from '../nosograph.js';
import { tsv } from '../tsv.js';
import type { Experiment, ReproduceOptions, Row } from './experiment.js';
import { caseStudies } from './experiments/case-studies.js';
import { onLnc2Cancer, onYang } from './experiments/cross-validation.js';
import { clusterCountsOfLinks, diseaseClusters, geneClusters } from './experiments/real-clusters.js';
import { robustness } from './experiments/robustness.js';
import { sharedDrugs } from './experiments/shared-drugs.js';
import { similarDiseases } from './experiments/similar-diseases.js';
import { topPredictions } from './experiments/top-predictions.js';
import { walkOn } from './experiments/walk.js';
import { gatherMaterials } from './materials.js';
import { reportHtml, summaryOf } from './report.js';
import type { Outcome } from './report.js';

const EXPERIMENTS: Experiment[] = [
  onLnc2Cancer,
  onYang,
  robustness,
  diseaseClusters,
  geneClusters,
  clusterCountsOfLinks,
  topPredictions,
  caseStudies,
  similarDiseases,
  sharedDrugs,
  walkOn('LNCRNA', '0.9893'),
  walkOn('MIRNA', '0.9007'),
];

/** Runs every experiment of both papers that the data allows. It changes nothing in the graph. */
export async function reproduce(
  app: Nosograph,
  options: ReproduceOptions,
  progress: Progress,
): Promise<{ report: string; summary: Row[]; notRun: string[] }> {
  const materials = await gatherMaterials(app, options, progress);
  await mkdir(options.out, { recursive: true });
  const writeTable = (name: string, rows: readonly Row[]): Promise<void> =>
    pipeline(
      [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)],
      tsv(),
      createWriteStream(join(options.out, `${name}.tsv`)),
    );

  const outcomes: Outcome[] = [];
  for (const experiment of EXPERIMENTS) {
    progress(experiment.title);
    const findings = await experiment.run(materials);
    outcomes.push({ ...experiment, findings });
    if (typeof findings !== 'string')
      for (const { name, rows } of findings.tables) await writeTable(name, rows);
  }
  const summary = summaryOf(outcomes);
  await writeTable('summary', summary);
  const report = join(options.out, 'report.html');
  await writeFile(report, reportHtml(outcomes, materials));
  const notRun = outcomes.flatMap(({ title, findings }) =>
    typeof findings === 'string' ? `Not run: ${title}. ${findings}` : [],
  );
  return { report, summary, notRun };
}
