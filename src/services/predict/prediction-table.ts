import { findEntity, KIND_NAMES } from '../find/find-entity.js';
import type { View } from '../view.js';
import { predict } from './predict.js';
import type { ListOptions } from './predict.js';
import { liftOf } from './prediction.js';
import { supportOf } from './support.js';

export type PredictionRow = {
  rank: number;
  ties: number;
  id: string;
  name: string;
  score: number;
  lift?: number;
  /** The known links that point to it most. */
  grounds: string;
};

export interface PredictionTable {
  disease: { id: string; name: string };
  kind: string;
  method: string;
  totalCount: number;
  scoresStale: boolean;
  rows: PredictionRow[];
  /** What a reader of the table must know. */
  notes: string[];
}

/** The top of a disease's ranking as flat rows. */
export async function predictionTable(
  view: View,
  text: string,
  options: ListOptions,
  top: number,
): Promise<PredictionTable> {
  const { graph, scoresStale } = view;
  const entity = findEntity(graph, 'DISEASE', text);
  const { rows, totalCount, method, note } = await predict(view, { of: 'disease', entity }, options, top);
  const notes = [
    note ??
      `${totalCount} ${KIND_NAMES[options.kind]}s ranked by ${method} for ${entity.name} (${entity.id}). They are hypotheses.`,
    ...(graph.manifest.sources.some((source) => source.demo)
      ? ['This is the demo: model-compiled, and not for research.']
      : []),
    ...(scoresStale ? ['The data has changed since it was scored. Run `nosograph score`.'] : []),
  ];
  const flat = rows.slice(0, top).map(async (prediction): Promise<PredictionRow> => {
    const { rank, ties, candidate, score } = prediction;
    const [lift, grounds] = await Promise.all([liftOf(prediction), supportOf(view, prediction, 'grounds')]);
    return {
      ...{ rank, ties, id: candidate.id, name: candidate.name, score },
      ...(lift !== undefined && { lift }),
      grounds: grounds
        .slice(0, 3)
        .map((part) => part.name)
        .join('; '),
    };
  });
  const disease = { id: entity.id, name: entity.name };
  return {
    disease,
    kind: options.kind,
    method,
    totalCount,
    scoresStale,
    rows: await Promise.all(flat),
    notes,
  };
}
