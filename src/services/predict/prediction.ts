import type { Entity } from '../../domain/entity.js';
import type { Graph } from '../graph/graph.js';
import { withAncestors, withDescendants } from '../graph/lineage.js';
import { compareNames } from '../find/compare-names.js';
import type { View } from '../view.js';
import { scorerFor } from './scorer-for.js';
import type { ScorerOptions } from './scorer-for.js';
import { positionOf } from './scorer.js';

export interface PredictionOptions extends ScorerOptions {
  /** Whether to rank a candidate that is known for a subtype of the disease, which is hardly new. */
  includeKnownForSubtype?: boolean | null;
}

/** A pair with no direct link, and its place in one ranking. */
export interface Prediction {
  view: View;
  options: PredictionOptions;
  /** Whether it is ranked among a disease's candidates, or among a candidate's diseases. */
  of: 'disease' | 'candidate';
  method: string;
  candidate: Entity;
  disease: Entity;
  score: number;
  rank: number;
  ties: number;
}

export async function liftOf({ view, options, candidate, disease }: Prediction): Promise<number | undefined> {
  const scorer = await scorerFor(view, options);
  return scorer.lifts(disease.id)?.[positionOf((await scorer.ofDisease(disease.id)).ids, candidate.id)];
}

/** The subtypes, or the diseases above, that the candidate is already linked to. */
export async function knownRelatives(
  { view, options, candidate, disease }: Prediction,
  relatives: 'subtypes' | 'parents',
): Promise<Entity[]> {
  const graph: Graph = view.graph;
  const isA = await graph.links('IS_A');
  const lineage = view.memo(`${relatives} ${disease.id}`, () =>
    (relatives === 'subtypes' ? withDescendants : withAncestors)(isA, disease.id),
  );
  const known = options.whatIf?.length
    ? (await scorerFor(view, options)).known
    : await graph.links(`${options.kind}_DISEASE`);
  return known
    .of('subject', candidate.id)
    .flatMap((link) => (lineage.has(link.object) ? graph.entity(link.object) : []))
    .sort(compareNames);
}
