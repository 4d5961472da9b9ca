import type { Entity } from '../../domain/entity.js';
import { lazy } from '../../naming/lazy.js';
import { rankScores } from '../../science/prediction/rank-scores.js';
import type { Ranked } from '../../science/prediction/rank-scores.js';
import { findEntity } from '../find/find-entity.js';
import { withAncestors, withDescendants } from '../graph/lineage.js';
import { remember } from '../remember.js';
import { isCurrent } from '../score/score-inputs.js';
import type { View } from '../view.js';
import { ModelScorer } from './model-scorer.js';
import type { Prediction, PredictionOptions } from './prediction.js';
import { scorerFor } from './scorer-for.js';

export type UnrankedReason = 'KNOWN' | 'KNOWN_FOR_SUBTYPE' | 'SEED' | 'NO_LINKS' | 'NO_SIGNAL';

/** The entity whose candidates or diseases are ranked. */
export interface Subject {
  of: Prediction['of'];
  entity: Entity;
}

export interface Ranking {
  ids: readonly string[];
  /** Best first; at least as many as were needed. */
  ranked: Ranked[];
  total: number;
  whyUnranked(id: string): UnrankedReason | undefined;
}

/** The rankings of a scorer share one list of ids, and so its index. */
const indexes = new WeakMap<readonly string[], Map<string, number>>();

/** All that is new for the subject, best first. Filters come later, so that they never change a rank. */
export async function rank(
  view: View,
  subject: Subject,
  options: PredictionOptions,
  needed = Infinity,
): Promise<Ranking> {
  const scorer = await scorerFor(view, options);
  const { id } = subject.entity;
  const scored = await (subject.of === 'disease' ? scorer.ofDisease(id) : scorer.ofCandidate(id));
  const { ids, scores } = scored ?? { ids: [], scores: new Float64Array() };

  const isA = await view.graph.links('IS_A');
  const { known } = scorer;
  /** Of two reasons for one entity, the later holds. */
  const eachExcluded = (exclude: (other: string, reason: UnrankedReason) => void): void => {
    if (subject.of === 'disease') {
      for (const { rna } of options.seeds ?? [])
        exclude(findEntity(view.graph, options.kind, rna).id, 'SEED');
      for (const subtype of options.includeKnownForSubtype ? [] : withDescendants(isA, id)) {
        if (subtype !== id)
          for (const link of known.of('object', subtype)) exclude(link.subject, 'KNOWN_FOR_SUBTYPE');
      }
      for (const link of known.of('object', id)) exclude(link.subject, 'KNOWN');
    } else {
      for (const link of options.includeKnownForSubtype ? [] : known.of('subject', id)) {
        for (const parent of withAncestors(isA, link.object)) exclude(parent, 'KNOWN_FOR_SUBTYPE');
      }
      for (const link of known.of('subject', id)) exclude(link.object, 'KNOWN');
    }
    // A run that is behind the graph may hold entities that have gone since.
    if (scorer instanceof ModelScorer && !isCurrent(view.graph, view.run, scorer.kind)) {
      for (const other of ids) if (!view.graph.catalogue.get(other)) exclude(other, 'NO_LINKS');
    }
  };

  const positions = remember(indexes, ids, () => new Map(ids.map((other, at) => [other, at])));
  const isExcluded = new Uint8Array(ids.length);
  const except: number[] = [];
  eachExcluded((other) => {
    const index = positions.get(other);
    if (index === undefined || isExcluded[index]) return;
    isExcluded[index] = 1;
    except.push(index);
  });
  const reasons = lazy(() => {
    const all = new Map<string, UnrankedReason>();
    eachExcluded((other, reason) => all.set(other, reason));
    return all;
  });
  const ranked = rankScores(scores, { except, first: Math.max(needed, 1) });
  const total = ids.length - except.length;
  // A list in which all score 0 would be in order of id, and look like a ranking.
  const hasSignal = !(ranked[0]?.score === 0 && ranked[0].ties === total);
  return {
    ids,
    ranked: hasSignal ? ranked : [],
    total: hasSignal ? total : 0,
    whyUnranked: (other) =>
      reasons().get(other) ?? (!positions.has(other) ? 'NO_LINKS' : hasSignal ? undefined : 'NO_SIGNAL'),
  };
}
