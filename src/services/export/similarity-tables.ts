import { NosographError } from '../../domain/nosograph-error.js';
import { findEntity } from '../find/find-entity.js';
import { measureNamed } from '../similarity/measure-choice.js';
import { rnaKind, similarRnas } from '../similarity/rna-similarity.js';
import { similarDiseases } from '../similarity/similar-diseases.js';
import type { Cell, Exporter } from './exporter.js';
import { provenance } from './provenance.js';
import { writeTable } from './write-table.js';

/** All pairs of the public set are tens of millions of rows, which nobody should get by surprise. */
const NEAREST = 20;

export const diseaseSimilarityTable: Exporter = {
  description: 'the nearest diseases of every disease, or of one',
  extension: 'tsv',
  options: ['measure', 'disease', 'top'],
  async *write(request) {
    const { view, options } = request;
    const { top = NEAREST, disease } = options;
    const measure = measureNamed(options.measure).name;
    const { diseases } = (await view.space()).data;
    const entities =
      disease === undefined
        ? diseases.flatMap((id) => view.graph.catalogue.get(id) ?? [])
        : [findEntity(view.graph, 'DISEASE', disease)];
    if (measureNamed(measure).needsProcesses && !view.graph.manifest.counts.links.GENE_PROCESS)
      throw new NosographError('BAD_USER_INPUT', `${measure} needs GO annotations, and the graph has none.`);
    async function* rows(): AsyncGenerator<Cell[][]> {
      for (const a of entities) {
        const list = await similarDiseases(view, a, { measure }, top);
        yield list.rows
          .slice(0, top)
          .map(({ b, rank, ties, values }) => [a.id, a.name, b.id, b.name, rank, ties, values![measure]]);
      }
    }
    const comments = provenance(request, { measure, top: Number.isFinite(top) ? top : 'all' });
    yield* writeTable(comments, ['a_id', 'a', 'b_id', 'b', 'rank', 'ties', 'similarity'], rows());
  },
};

export const rnaSimilarityTable: Exporter = {
  description: 'the nearest RNAs of every lncRNA or miRNA',
  extension: 'tsv',
  options: ['kind', 'top'],
  async *write(request) {
    const { view, options } = request;
    const { top = NEAREST } = options;
    const kind = rnaKind(options.kind ?? 'LNCRNA');
    const { rnas } = (await view.rnaStage(kind)).snapshot.links;
    async function* rows(): AsyncGenerator<Cell[][]> {
      for (const a of rnas.flatMap((id) => view.graph.catalogue.get(id) ?? [])) {
        const list = await similarRnas(view, a, {}, top);
        yield list.rows
          .slice(0, top)
          .map(({ b, similarity, z, p }) => [a.id, a.name, b.id, b.name, similarity, z, p]);
      }
    }
    const comments = provenance(request, { kind, top: Number.isFinite(top) ? top : 'all' });
    yield* writeTable(comments, ['a_id', 'a', 'b_id', 'b', 'similarity', 'z', 'p'], rows());
  },
};
