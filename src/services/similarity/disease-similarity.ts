import type { Entity } from '../../domain/entity.js';
import { carryingGenes } from '../../science/similarity/carrying-genes.js';
import type { UndefinedReason } from '../../science/similarity/disease-space.js';
import type { View } from '../view.js';
import { measureNamed, similarityFor } from './measure-choice.js';

/** Two diseases, whose measures are computed as they are asked for. */
export interface DiseasePair {
  view: View;
  a: Entity;
  b: Entity;
  /** The measure of `score`: a list's own, or the default. */
  measure: string;
  rank?: number;
  ties?: number;
  /** Values that are known already, by measure. */
  values?: Record<string, number | undefined>;
}

export interface GeneShare {
  gene: Entity;
  contribution: number;
  share: number;
  inA: boolean;
  inB: boolean;
}

const REASONS: Record<UndefinedReason, string> = {
  NO_GENES: 'has no known coding gene, nor has any subtype',
  NO_TERM: 'is not a Disease Ontology term',
  NO_PROCESSES: 'has no enriched GO process, or the graph has no GO annotations',
};

/** Undefined where the measure is: never 0. */
export async function measurePair(
  { view, a, b, values }: DiseasePair,
  measure: string,
): Promise<number | undefined> {
  if (values && measure in values) return values[measure] ?? undefined;
  const [space, similarity] = await Promise.all([view.space(), similarityFor(view, measureNamed(measure))]);
  const value = similarity.pair(space.indexOf(a.id), space.indexOf(b.id));
  return Number.isNaN(value) ? undefined : value;
}

export async function whyUndefined(
  view: View,
  diseases: Entity[],
  measure: string,
): Promise<string | undefined> {
  const [space, similarity] = await Promise.all([view.space(), similarityFor(view, measureNamed(measure))]);
  const reasons = [...new Set(diseases)].flatMap(({ id, name }) => {
    const reason = similarity.whyUndefined(space.indexOf(id));
    return reason ? `${name} ${REASONS[reason]}.` : [];
  });
  return reasons.join(' ') || undefined;
}

/** The genes that carry the information flow of a pair, largest first. They add up to it. */
export async function genesOfPair(view: View, a: Entity, b: Entity): Promise<GeneShare[]> {
  const space = await view.space();
  const [s, t] = [space.indexOf(a.id), space.indexOf(b.id)];
  return carryingGenes(space, s, t).flatMap(({ gene: index, value, inA, inB }) => {
    const gene = view.graph.catalogue.get(space.data.genes[index]);
    return gene ? { gene, contribution: value, share: value / space.informationFlow(s, t), inA, inB } : [];
  });
}
