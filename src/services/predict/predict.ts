import type { Entity } from '../../domain/entity.js';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Ranked } from '../../science/prediction/rank-scores.js';
import { rwr } from '../../science/prediction/rwr.js';
import { entityTest } from '../find/entity-filter.js';
import type { EntityFilter } from '../find/entity-filter.js';
import { findEntity, KIND_NAMES } from '../find/find-entity.js';
import type { View } from '../view.js';
import { chooseMethod } from './method-choice.js';
import { liftOf } from './prediction.js';
import type { Prediction, PredictionOptions } from './prediction.js';
import { rank } from './ranking.js';
import type { Subject, UnrankedReason } from './ranking.js';
import { scorerFor } from './scorer-for.js';

export type PredictionSort = 'SCORE' | 'LIFT';

export interface ListOptions extends PredictionOptions {
  filter?: EntityFilter | null;
  minScore?: number | null;
  minLift?: number | null;
  sort?: PredictionSort | null;
}

export interface PredictionList {
  subject: Subject;
  options: ListOptions;
  /** From the first on; at least as many as were needed. */
  rows: Prediction[];
  totalCount: number;
  /** The size of the ranking before filters. */
  rankedCount: number;
  method: string;
  /** The members of the shortlist that have no rank. */
  unranked: { entity: Entity; reason: UnrankedReason }[];
  /** Why nothing is ranked. */
  note?: string;
}

/** A disease's candidates, or a candidate's diseases. */
export async function predict(
  view: View,
  subject: Subject,
  options: ListOptions,
  needed = Infinity,
): Promise<PredictionList> {
  const { graph } = view;
  const { kind, filter, minScore, minLift, sort, whatIf, seeds } = options;
  const method = chooseMethod(kind, options.method ?? (seeds ? rwr.name : undefined)).name;
  const toPrediction = (id: string, { score, rank, ties }: Omit<Ranked, 'index'>): Prediction => {
    const [candidate, disease] =
      subject.of === 'disease' ? [graph.entity(id), subject.entity] : [subject.entity, graph.entity(id)];
    return { view, options, of: subject.of, method, candidate, disease, score, rank, ties };
  };
  const byLift = sort === 'LIFT' || minLift != null;
  const isWhole = Boolean(filter) || minScore != null || byLift;

  const isPlainWalk =
    method === rwr.name &&
    subject.of === 'disease' &&
    !isWhole &&
    !whatIf &&
    !seeds &&
    !options.includeKnownForSubtype;
  const cached =
    isPlainWalk && kind !== 'GENE' && (await view.cached('WALK_SCORE', kind, subject.entity.id, needed));
  if (cached) {
    const rows = cached.entries.map((entry) => toPrediction(entry.id, entry as Required<typeof entry>));
    return {
      subject,
      options,
      rows,
      totalCount: cached.total,
      rankedCount: cached.total,
      method,
      unranked: [],
    };
  }

  const { ids, ranked, total, whyUnranked } = await rank(view, subject, options, isWhole ? Infinity : needed);
  const otherKind = subject.of === 'disease' ? kind : 'DISEASE';
  const isWanted = await entityTest(graph, otherKind, filter);
  let rows = ranked
    .filter(({ index, score }) => score >= (minScore ?? -Infinity) && isWanted(graph.entity(ids[index])))
    .map((entry) => toPrediction(ids[entry.index], entry));
  if (byLift) rows = await arrangeByLift(rows, options);
  const shortlist = new Set(filter?.among?.map((text) => findEntity(graph, otherKind, text)));
  return {
    subject,
    options,
    rows,
    totalCount: isWhole ? rows.length : total,
    rankedCount: total,
    method,
    unranked: [...shortlist].flatMap((entity) => {
      const reason = whyUnranked(entity.id);
      return reason ? { entity, reason } : [];
    }),
    note:
      total > 0
        ? undefined
        : `${method} finds no new pair to rank for ${subject.entity.name}: it has too few known links${subject.of === 'disease' ? ` to ${KIND_NAMES[kind]}s` : ''}, or all are known.`,
  };
}

async function arrangeByLift(rows: Prediction[], options: ListOptions): Promise<Prediction[]> {
  if (rows.length === 0) return rows;
  if (!(await scorerFor(rows[0].view, options)).lifts(rows[0].disease.id)) {
    throw new NosographError('BAD_USER_INPUT', `${rows[0].method} has no lift. Use the default method.`);
  }
  const lifts = new Map<Prediction, number>();
  for (const row of rows) lifts.set(row, (await liftOf(row))!);
  const kept = rows.filter((row) => lifts.get(row)! >= (options.minLift ?? -Infinity));
  return options.sort === 'LIFT' ? kept.sort((a, b) => lifts.get(b)! - lifts.get(a)!) : kept;
}

/** A whole ranking by the id at its other end, made once a request. */
export function rankingById(
  view: View,
  subject: Subject,
  options: PredictionOptions,
): Promise<Map<string, Prediction>> {
  return view.memo(JSON.stringify(['ranking', subject.entity.id, options]), async () => {
    const { rows } = await predict(view, subject, options);
    return new Map(rows.map((row) => [(subject.of === 'disease' ? row.candidate : row.disease).id, row]));
  });
}

/** The same pair in the ranking of another method, or of the same one without the what-if links. */
export async function rerank(
  prediction: Prediction,
  changes: Partial<PredictionOptions>,
): Promise<Prediction | undefined> {
  const { view, of, candidate, disease } = prediction;
  const { kind, method, codingGenes, whatIf, seeds, includeKnownForSubtype } = {
    ...prediction.options,
    ...changes,
  };
  const [entity, other] = of === 'disease' ? [disease, candidate] : [candidate, disease];
  const options = { kind, method, codingGenes, whatIf, seeds, includeKnownForSubtype };
  return (await rankingById(view, { of, entity }, options)).get(other.id);
}
