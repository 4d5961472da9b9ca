import type { Entity } from '../../domain/entity.js';
import { infDisSim } from '../../science/similarity/measures/inf-dis-sim.js';
import { entityTest } from '../find/entity-filter.js';
import type { EntityFilter } from '../find/entity-filter.js';
import { withAncestors, withDescendants } from '../graph/lineage.js';
import type { View } from '../view.js';
import { whyUndefined } from './disease-similarity.js';
import type { DiseasePair } from './disease-similarity.js';
import { measureNamed, similarityFor } from './measure-choice.js';
import { rankSimilar } from './rank-similar.js';

export interface SimilarOptions {
  measure?: string | null;
  filter?: EntityFilter | null;
  minScore?: number | null;
  minGenes?: number | null;
  excludeLineage?: boolean | null;
  maxWang?: number | null;
}

export interface SimilarList {
  /** From the first on; at least as many as were needed. */
  rows: DiseasePair[];
  totalCount: number;
  /** Why the list is empty, where the measure is undefined for the disease. */
  note?: string;
}

/** The other diseases for which the measure is defined, the most similar first. Filters keep the ranks. */
export async function similarDiseases(
  view: View,
  a: Entity,
  options: SimilarOptions,
  needed = Infinity,
): Promise<SimilarList> {
  const { graph } = view;
  const { filter, minScore, minGenes, excludeLineage, maxWang } = options;
  const measure = measureNamed(options.measure);
  const isWhole =
    [filter, minScore, minGenes, maxWang].some((value) => value != null) ||
    excludeLineage ||
    view.scoresStale;

  const cached =
    !isWhole && measure === infDisSim && (await view.cached('SIMILAR_DISEASE', 'FLOW', a.id, needed));
  if (cached) {
    const rows = cached.entries.map(({ id, score, rank, ties, informationFlow }) => ({
      ...{ view, a, b: graph.entity(id), measure: measure.name, rank, ties },
      values: { INFORMATION_FLOW: informationFlow, [measure.name]: score },
    }));
    return { rows, totalCount: cached.total };
  }

  const [space, similarity] = await Promise.all([view.space(), similarityFor(view, measure)]);
  const own = space.indexOf(a.id);
  const { ranked, total } = rankSimilar(similarity.row(own), own, isWhole ? Infinity : needed);
  const isWanted = await entityTest(graph, 'DISEASE', filter);
  const isA = await graph.links('IS_A');
  const lineage = new Set(excludeLineage ? [...withAncestors(isA, a.id), ...withDescendants(isA, a.id)] : []);
  const genes = minGenes == null ? undefined : await graph.links('GENE_DISEASE');
  const wang = maxWang == null ? undefined : (await similarityFor(view, measureNamed('WANG'))).row(own);
  const kept = ranked.filter(({ index, score }) => {
    const b = graph.catalogue.get(space.data.diseases[index]);
    return (
      b !== undefined &&
      isWanted(b) &&
      score >= (minScore ?? -Infinity) &&
      !lineage.has(b.id) &&
      (!genes || genes.of('object', b.id).length >= minGenes!) &&
      (!wang || wang[index] <= maxWang!)
    );
  });
  return {
    rows: kept.slice(0, needed).map(({ index, score, rank, ties }) => ({
      ...{ view, a, b: graph.entity(space.data.diseases[index]), measure: measure.name, rank, ties },
      values: { [measure.name]: score },
    })),
    totalCount: isWhole ? kept.length : total,
    note: (await whyUndefined(view, [a], measure.name)) ?? (wang && (await whyUndefined(view, [a], 'WANG'))),
  };
}
