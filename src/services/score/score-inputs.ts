import type { RnaKind } from '../../domain/kind.js';
import type { GraphPart } from '../../domain/manifest.js';
import type { ScoreParameters, ScoreRun, StageName } from '../../domain/score-run.js';
import type { RnaClaim } from '../../science/prediction/training.js';
import { compileDiseaseData } from '../../science/similarity/disease-data.js';
import type { DiseaseData } from '../../science/similarity/disease-data.js';
import type { Graph } from '../graph/graph.js';
import { SNAPSHOT_LAYOUT } from './snapshots.js';

const FLOW_INPUTS: GraphPart[] = ['TERMS', 'IS_A', 'GENE_DISEASE', 'GENE_GENE'];

const INPUTS: Record<StageName, GraphPart[]> = {
  FLOW: FLOW_INPUTS,
  LNCRNA: [...FLOW_INPUTS, 'LNCRNA_DISEASE'],
  MIRNA: [...FLOW_INPUTS, 'MIRNA_DISEASE'],
};

export const STAGE_NAMES = Object.keys(INPUTS) as StageName[];

/** Whether nothing that a stage reads has been written since the run. */
export function isCurrent<Run extends Pick<ScoreRun, 'version' | 'layout'>>(
  graph: Graph,
  run: Run | undefined,
  stage: StageName,
): run is Run {
  return (
    run?.layout === SNAPSHOT_LAYOUT &&
    INPUTS[stage].every((part) => (graph.manifest.changedIn[part] ?? 0) <= run.version)
  );
}

export async function diseaseDataOf(
  graph: Graph,
  { network, damping }: Partial<ScoreParameters> = {},
): Promise<DiseaseData> {
  const data = compileDiseaseData({
    terms: graph.catalogue.ofKind('DISEASE').flatMap((disease) => (disease.identified ? disease.id : [])),
    isA: (await graph.links('IS_A')).all(),
    geneDisease: (await graph.links('GENE_DISEASE')).all(),
    network: (await graph.network(network))?.links,
  });
  return { ...data, damping };
}

export async function rnaClaimsOf(graph: Graph, kind: RnaKind): Promise<RnaClaim[]> {
  return (await graph.links(`${kind}_DISEASE`))
    .all()
    .flatMap(({ subject, object, citations }) =>
      citations.map(({ pmid, year }) => ({ rna: subject, disease: object, pmid, year })),
    );
}
