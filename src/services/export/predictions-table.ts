import { findEntity } from '../find/find-entity.js';
import { chooseMethod } from '../predict/method-choice.js';
import { predict } from '../predict/predict.js';
import { scorerFor } from '../predict/scorer-for.js';
import { positionOf } from '../predict/scorer.js';
import type { Cell, Exporter } from './exporter.js';
import { provenance } from './provenance.js';
import { writeTable } from './write-table.js';

export const predictionsTable: Exporter = {
  description: 'the ranking of every disease that has a link of the kind, or of one disease',
  extension: 'tsv',
  options: ['kind', 'method', 'disease', 'top'],
  async *write(request) {
    const { app, graph, run } = request.view;
    const { kind = 'LNCRNA', top = Infinity, disease } = request.options;
    const options = { kind, method: chooseMethod(kind, request.options.method).name };
    const diseases =
      disease === undefined
        ? [...(await graph.links(`${kind}_DISEASE`)).by.object.keys()].sort()
        : [findEntity(graph, 'DISEASE', disease).id];

    async function* rows(): AsyncGenerator<Cell[][]> {
      for (const id of diseases) {
        // A view keeps the scores that it computed, so each disease gets its own, of the same version and run.
        const view = await app.view({ version: graph.version, run: run?.id ?? 0 });
        const entity = graph.entity(id);
        const list = await predict(view, { of: 'disease', entity }, options, top);
        const scorer = await scorerFor(view, options);
        const [{ ids }, lifts] = [await scorer.ofDisease(id), scorer.lifts(id)];
        yield list.rows.slice(0, top).map(({ candidate, rank, ties, score }) => {
          const lift = lifts?.[positionOf(ids, candidate.id)];
          return [id, entity.name, candidate.id, candidate.name, rank, ties, score, lift];
        });
      }
    }
    const parameters = { ...options, top: Number.isFinite(top) ? top : 'all', note: 'These are hypotheses.' };
    const columns = ['disease_id', 'disease', 'candidate_id', 'candidate', 'rank', 'ties', 'score', 'lift'];
    yield* writeTable(provenance(request, parameters), columns, rows());
  },
};
