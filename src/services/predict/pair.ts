import type { Entity } from '../../domain/entity.js';
import type { Kind } from '../../domain/kind.js';
import type { ClaimType } from '../../domain/link-type.js';
import type { Link } from '../../domain/link.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { rwr } from '../../science/prediction/rwr.js';
import { findEntity } from '../find/find-entity.js';
import type { Graph } from '../graph/graph.js';
import { withDescendants } from '../graph/lineage.js';
import type { View } from '../view.js';
import { ClusterScorer } from './cluster-scorer.js';
import { rankingById } from './predict.js';
import type { Prediction } from './prediction.js';
import { scorerFor } from './scorer-for.js';
import { positionOf } from './scorer.js';

/** A gene, RNA or drug and a disease, linked or not. */
export interface Pair {
  kind: Exclude<Kind, 'DISEASE' | 'TERM'>;
  type: ClaimType;
  candidate: Entity;
  disease: Entity;
}

export function findPair(graph: Graph, kind: Kind, candidate: string, disease: string): Pair {
  if (kind === 'DISEASE' || kind === 'TERM') {
    throw new NosographError('BAD_USER_INPUT', 'For two diseases, ask for `diseaseSimilarity`.');
  }
  const type = `${kind}_DISEASE` as const;
  return {
    kind,
    type,
    candidate: findEntity(graph, kind, candidate),
    disease: findEntity(graph, 'DISEASE', disease),
  };
}

export async function linksOfPair(
  graph: Graph,
  pair: Pair,
  includeDescendants?: boolean | null,
): Promise<Link[]> {
  const { type, candidate, disease } = pair;
  const diseases = includeDescendants
    ? withDescendants(await graph.links('IS_A'), disease.id)
    : new Set([disease.id]);
  return (await graph.links(type)).of('subject', candidate.id).filter((link) => diseases.has(link.object));
}

export async function clusterOfPair(
  graph: Graph,
  pair: Pair,
  codingGenes: boolean,
): Promise<{ count: number; score: number } | undefined> {
  if (pair.kind === 'DRUG') return undefined;
  return (await ClusterScorer.of(graph, pair.kind, codingGenes)).pair(pair.candidate.id, pair.disease.id);
}

/** The walk's score, or why there is none. */
export async function walkOfPair(
  view: View,
  { kind, candidate, disease }: Pair,
): Promise<{ score?: number; reason?: string }> {
  if (kind !== 'LNCRNA' && kind !== 'MIRNA') return { reason: 'The walk is on lncRNAs and miRNAs only.' };
  const cached = await view.cached('WALK_SCORE', kind, disease.id, 1);
  const entry = cached?.entries.find(({ id }) => id === candidate.id);
  if (entry) return entry;
  const { ids, scores } = await (await scorerFor(view, { kind, method: rwr.name })).ofDisease(disease.id);
  const index = positionOf(ids, candidate.id);
  if (index < 0)
    return { reason: `${candidate.name} has no known disease, so it is not in the walk's network.` };
  if (scores.some((score) => score > 0)) return { score: scores[index] };
  return { reason: `${disease.name} has no known RNA of this kind for the walk to start from.` };
}

/** Its place among the disease's candidates; undefined where it is not ranked. */
export async function predictionOfPair(
  view: View,
  { kind, candidate, disease }: Pair,
  method?: string | null,
): Promise<Prediction | undefined> {
  if (kind === 'DRUG') return undefined;
  return (await rankingById(view, { of: 'disease', entity: disease }, { kind, method })).get(candidate.id);
}
