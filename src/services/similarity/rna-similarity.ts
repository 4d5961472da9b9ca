import type { Entity } from '../../domain/entity.js';
import type { Kind, RnaKind } from '../../domain/kind.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { rankScores } from '../../science/prediction/rank-scores.js';
import { significance } from '../../science/rna/survey-network.js';
import { entityTest } from '../find/entity-filter.js';
import type { EntityFilter } from '../find/entity-filter.js';
import type { View } from '../view.js';

export interface RnaSimilarity {
  a: Entity;
  b: Entity;
  similarity?: number;
  z?: number;
  p?: number;
  undefinedReason?: string;
}

export interface DiseasePairShare {
  diseaseOfA: Entity;
  diseaseOfB: Entity;
  similarity: number;
  contribution: number;
}

export function rnaKind(kind: Kind): RnaKind {
  if (kind === 'LNCRNA' || kind === 'MIRNA') return kind;
  throw new NosographError('BAD_USER_INPUT', 'RNA similarity is for the kinds LNCRNA and MIRNA.');
}

export async function rnaSimilarity(view: View, a: Entity, b: Entity): Promise<RnaSimilarity> {
  const stage = await view.rnaStage(a.kind as RnaKind);
  const unknown = [a, b].find((rna) => !stage.indexOf.has(rna.id));
  if (unknown) return { a, b, undefinedReason: `${unknown.name} has no known disease.` };
  const similarity = stage.network.similarity(stage.indexOf.get(a.id)!, stage.indexOf.get(b.id)!);
  return withSignificance(a, b, similarity, significance(similarity, stage.snapshot.spread).z);
}

/** The other RNAs of its kind that have a known disease, the most similar first. */
export async function similarRnas(
  view: View,
  a: Entity,
  {
    filter,
    minSimilarity,
    minDiseases,
  }: { filter?: EntityFilter | null; minSimilarity?: number | null; minDiseases?: number | null },
  needed = Infinity,
): Promise<{ rows: RnaSimilarity[]; totalCount: number }> {
  const { graph } = view;
  const kind = a.kind as RnaKind;
  const isWhole = Boolean(filter) || minSimilarity != null || minDiseases != null || view.scoresStale;
  const cached = !isWhole && (await view.cached('SIMILAR_RNA', kind, a.id, needed));
  if (cached) {
    const rows = cached.entries.map(({ id, score, z }) =>
      withSignificance(a, graph.entity(id), score, z ?? NaN),
    );
    return { rows, totalCount: cached.total };
  }
  const stage = await view.rnaStage(kind);
  const index = stage.indexOf.get(a.id);
  if (index === undefined) return { rows: [], totalCount: 0 };
  const { links, spread } = stage.snapshot;
  const [isWanted, table] = await Promise.all([
    entityTest(graph, kind, filter),
    graph.links(`${kind}_DISEASE`),
  ]);
  const kept = rankScores(stage.network.row(index), {
    except: [index],
    first: isWhole ? Infinity : Math.max(needed, 1),
  })
    .map(({ index: other, score }) => ({ b: graph.catalogue.get(links.rnas[other]), score }))
    .filter(
      ({ b, score }) =>
        b &&
        isWanted(b) &&
        score >= (minSimilarity ?? 0) &&
        table.of('subject', b.id).length >= (minDiseases ?? 0),
    );
  return {
    rows: kept
      .slice(0, needed)
      .map(({ b, score }) => withSignificance(a, b!, score, significance(score, spread).z)),
    totalCount: isWhole ? kept.length : links.rnas.length - 1,
  };
}

/** The disease pairs that carry a similarity, largest first. They add up to it. */
export async function diseasePairs(view: View, a: Entity, b: Entity): Promise<DiseasePairShare[]> {
  const stage = await view.rnaStage(a.kind as RnaKind);
  const [left, right] = [stage.indexOf.get(a.id), stage.indexOf.get(b.id)];
  if (left === undefined || right === undefined) return [];
  return stage.network.explain(left, right).flatMap(({ similarity, share, ...ids }) => {
    const [diseaseOfA, diseaseOfB] = [view.graph.catalogue.get(ids.a), view.graph.catalogue.get(ids.b)];
    return diseaseOfA && diseaseOfB ? { diseaseOfA, diseaseOfB, similarity, contribution: share } : [];
  });
}

function withSignificance(a: Entity, b: Entity, similarity: number, z: number): RnaSimilarity {
  if (Number.isNaN(z))
    return { a, b, similarity, undefinedReason: 'All pairs are equally similar, so z and p are undefined.' };
  return { a, b, similarity, ...significance(z, { mean: 0, deviation: 1 }) };
}
