import type { Entity } from '../../domain/entity.js';
import type { CandidateKind } from '../../domain/kind.js';
import type { Contribution } from '../../science/prediction/method.js';
import type { Graph } from '../graph/graph.js';
import { evidenceOf } from '../links/evidence.js';
import type { Evidence } from '../links/evidence.js';
import type { View } from '../view.js';
import type { Prediction } from './prediction.js';
import { scorerFor } from './scorer-for.js';

/** One part of a prediction's score. */
export interface Support {
  prediction: Prediction;
  via: Contribution['via'];
  name: string;
  description?: string;
  entity?: Entity;
  contribution: number;
  /** Its part of the summed magnitudes of its list. */
  share: number;
}

/** One counted link of the cluster method: candidate – `through` – `shared` – disease. */
export interface ClusterPath {
  candidate: Entity;
  through: Entity;
  shared: Entity;
  disease: Entity;
  contribution: number;
}

export async function supportOf(
  view: View,
  prediction: Prediction,
  list: 'explain' | 'grounds',
): Promise<Support[]> {
  const scorer = await scorerFor(view, prediction.options);
  const parts = await scorer[list](prediction.candidate.id, prediction.disease.id);
  const sum = parts.reduce((total, part) => total + Math.abs(part.value), 0);
  return parts.map(({ via, name, value }) => {
    const entity = via === 'INGREDIENT' ? undefined : view.graph.catalogue.get(name);
    const description = via === 'INGREDIENT' ? scorer.method.ingredients?.[name] : undefined;
    return {
      prediction,
      via,
      name: entity?.name ?? name,
      description,
      entity,
      contribution: value,
      share: value / (sum || 1),
    };
  });
}

/** The claims of the known link that a part runs through. */
export async function supportEvidence(
  graph: Graph,
  { prediction, via, entity }: Support,
): Promise<Evidence[]> {
  if (!entity) return [];
  return via === 'RNA'
    ? pairEvidence(graph, entity, prediction.disease)
    : pairEvidence(graph, prediction.candidate, entity);
}

export async function pathsOf(
  view: View,
  { prediction, entity, contribution }: Support,
): Promise<ClusterPath[]> {
  const { candidate, disease, options } = prediction;
  const shared = (entity && (await scorerFor(view, options)).shared?.(entity.id, disease.id)) ?? [];
  const each = contribution / shared.length;
  return shared.map((id) => ({
    candidate,
    through: entity!,
    shared: view.graph.entity(id),
    disease,
    contribution: each,
  }));
}

/** The claims of all three links of a path. */
export async function pathEvidence(
  graph: Graph,
  { candidate, through, shared, disease }: ClusterPath,
): Promise<Evidence[]> {
  const links = [
    pairEvidence(graph, candidate, through),
    pairEvidence(graph, shared, through),
    pairEvidence(graph, shared, disease),
  ];
  return (await Promise.all(links)).flat();
}

async function pairEvidence(graph: Graph, gene: Entity, disease: Entity): Promise<Evidence[]> {
  const type = `${gene.kind as CandidateKind}_DISEASE` as const;
  const link = (await graph.links(type)).between(gene.id, disease.id);
  return evidenceOf(graph, type, link ? [link] : []);
}

/** Undefined for other methods than the cluster's. */
export async function pathCountOf({
  view,
  options,
  candidate,
  disease,
}: Prediction): Promise<number | undefined> {
  const scorer = await scorerFor(view, options);
  if (!scorer.shared) return undefined;
  const links = scorer.known.of('subject', candidate.id);
  return links.reduce((count, link) => count + scorer.shared!(link.object, disease.id).length, 0);
}
