import { shareSpace } from '../pool/shared-space.js';
import type { Cell, Exporter } from './exporter.js';
import { provenance } from './provenance.js';
import { writeTable } from './write-table.js';

export const topPairsTable: Exporter = {
  description: "the cluster paper's top 1% of all pairs of an lncRNA or coding gene and a disease",
  extension: 'tsv',
  options: ['percent'],
  async *write(request) {
    const { view, signal } = request;
    const { percent = 1 } = request.options;
    const { space, snapshot } = await view.rnaStage('LNCRNA');
    const input = { space: shareSpace(space), links: snapshot.links, share: percent / 100 };
    const top = await view.app.pool.run('topClusterPairs', input, { signal });
    function* rows(): Generator<Cell[][]> {
      const { gene, disease, rank, ties, count, score } = top.columns;
      for (let at = 0; at < gene.length; at++) {
        const [a, b] = [top.genes[gene[at]], top.diseases[disease[at]]].map((id) =>
          view.graph.catalogue.get(id),
        );
        if (a && b) yield [[rank[at], ties[at], a.kind, a.id, a.name, b.id, b.name, count[at], score[at]]];
      }
    }
    const columns = [
      'rank',
      'ties',
      'kind',
      'candidate_id',
      'candidate',
      'disease_id',
      'disease',
      'count',
      'score',
    ];
    const comments = provenance(request, { method: 'CLUSTER', percent, note: 'These are hypotheses.' });
    yield* writeTable(comments, columns, rows());
  },
};
