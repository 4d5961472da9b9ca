import { NosographError } from '../../domain/nosograph-error.js';
import type { Progress } from '../../domain/progress.js';
import type { ScoreParameters } from '../../domain/score-run.js';
import { readColumns } from '../../ingest/read-columns.js';
import type { DiseasePair } from '../../science/evaluation/similarity-benchmark.js';
import { compileRnaLinks } from '../../science/prediction/training.js';
import type { RnaClaim, Training } from '../../science/prediction/training.js';
import type { RnaKind } from '../../domain/kind.js';
import type { DiseaseSpace } from '../../science/similarity/disease-space.js';
import { currentSpace } from '../evaluate/current-space.js';
import { readRnaClaims } from '../evaluate/read-rna-claims.js';
import type { Graph } from '../graph/graph.js';
import type { Nosograph } from '../nosograph.js';
import { rnaClaimsOf } from '../score/score-inputs.js';
import type { Materials, ReproduceOptions } from './experiment.js';

/** Every file is read first, so that a bad one stops the command before the long work. */
export async function gatherMaterials(
  app: Nosograph,
  options: ReproduceOptions,
  progress: Progress,
): Promise<Materials & { parameters: ScoreParameters }> {
  const view = await app.view();
  const { graph } = view;
  if (graph.version === 0) {
    throw new NosographError(
      'BAD_USER_INPUT',
      'The graph is empty. Run `nosograph load public`, or import your files.',
    );
  }
  const claimsOf = async (path?: string): Promise<RnaClaim[] | undefined> =>
    path === undefined ? undefined : (await readRnaClaims(graph, 'LNCRNA', [path]))[0].claims;
  const [lnc2cancer, yang] = [await claimsOf(options.lnc2cancer), await claimsOf(options.yang)];
  const namedPairs =
    options.similarDiseases === undefined
      ? undefined
      : await readColumns(options.similarDiseases, { a: 'disease_a|disease 1', b: 'disease_b|disease 2' });
  const { space, parameters } = await currentSpace(view, progress);
  const trainingOf = async (kind: RnaKind): Promise<Training> => ({
    ...compileRnaLinks(await rnaClaimsOf(graph, kind)),
    space,
    codingGenes: true,
    restart: parameters.restart,
  });
  const annotations = (await graph.packed('GENE_PROCESS')).map((table) => table.links);
  return {
    app,
    graph,
    space,
    parameters,
    trainings: { LNCRNA: await trainingOf('LNCRNA'), MIRNA: await trainingOf('MIRNA') },
    processes: annotations.toSorted((a, b) => b.subjects.length - a.subjects.length).at(0),
    lnc2cancer,
    yang,
    similarPairs: namedPairs && resolvePairs(graph, space, namedPairs),
    options,
    progress,
  };
}

function resolvePairs(
  graph: Graph,
  space: DiseaseSpace,
  rows: { a: string; b: string }[],
): Materials['similarPairs'] {
  const indexOf = (name: string): number =>
    space.indexOf(graph.catalogue.resolve('DISEASE', name).match?.id ?? '');
  const pairs = rows.map(({ a, b }): DiseasePair => [
    Math.min(indexOf(a), indexOf(b)),
    Math.max(indexOf(a), indexOf(b)),
  ]);
  return {
    pairs: [
      ...new Map(pairs.filter(([s, t]) => s >= 0 && s !== t).map((pair) => [pair.join(), pair])).values(),
    ],
    unmatched: [...new Set(rows.flatMap(({ a, b }) => [a, b]).filter((name) => indexOf(name) < 0))],
  };
}
