import type { Entity } from '../../domain/entity.js';
import type { Kind } from '../../domain/kind.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { consensus } from '../../science/prediction/consensus/consensus.js';
import { rankScores } from '../../science/prediction/rank-scores.js';
import { entityTest } from '../find/entity-filter.js';
import type { ListOptions } from '../predict/predict.js';
import type { GraphLink } from '../traverse/graph-link.js';
import type { View } from '../view.js';
import { listSimilarities } from './gene-list.js';
import type { GeneList } from './gene-list.js';

export interface ListCandidate {
  candidate: Entity;
  score: number;
  lift: number;
  rank: number;
  ties: number;
  support(): { name: string; description?: string; contribution: number }[];
  grounds(): { disease: Entity; contribution: number; link: GraphLink }[];
}

export interface ListCandidateOptions extends Pick<ListOptions, 'filter' | 'minLift' | 'sort'> {
  kind: Kind;
}

/** The consensus ranking for a disease that has these genes, and no term and no known RNA. */
export async function rnasNearList(
  view: View,
  list: GeneList,
  { kind, filter, minLift, sort }: ListCandidateOptions,
): Promise<ListCandidate[]> {
  if (kind !== 'LNCRNA' && kind !== 'MIRNA')
    throw new NosographError('BAD_USER_INPUT', "A gene list's candidates are of kind LNCRNA or MIRNA.");
  const { graph } = view;
  const [stage, isWanted] = [await view.rnaStage(kind), await entityTest(graph, kind, filter)];
  // Fame alone would rank them, and say nothing of the list.
  if (stage.indexOf.size === 0 || list.genes.length === 0) return [];
  const ranking = stage.model(consensus).rankSimilar!(await listSimilarities(view, list));
  const lifts = ranking.lift();
  const rows = rankScores(ranking.scores()).flatMap(({ index, score, rank, ties }): ListCandidate | [] => {
    const candidate = graph.catalogue.get(stage.snapshot.links.rnas[index]);
    if (!candidate || !isWanted(candidate) || lifts[index] < (minLift ?? 0)) return [];
    return {
      ...{ candidate, score, rank, ties, lift: lifts[index] },
      support: () =>
        ranking.explain(index).map(({ name, value }) => ({
          name,
          description: consensus.ingredients?.[name],
          contribution: value,
        })),
      grounds: () =>
        ranking.grounds(index).flatMap(({ name, value }) => {
          const disease = graph.catalogue.get(name);
          if (disease?.kind !== 'DISEASE') return [];
          const link = { graph, type: `${kind}_DISEASE` as const, subject: candidate, object: disease };
          return { disease, contribution: value, link };
        }),
    };
  });
  return sort === 'LIFT' ? rows.sort((a, b) => b.lift - a.lift) : rows;
}
