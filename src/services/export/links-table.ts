import { exportedLinks } from './exported-links.js';
import type { Cell, Exporter } from './exporter.js';
import { LINK_COLUMNS } from './link-columns.js';
import { provenance } from './provenance.js';
import { writeTable } from './write-table.js';

export const linksTable: Exporter = {
  description: 'the known links, with their sources and papers',
  extension: 'tsv',
  options: ['types'],
  write(request) {
    const values = Object.values(LINK_COLUMNS).map(([, value]) => value);
    async function* rows(): AsyncGenerator<Cell[][]> {
      for await (const links of exportedLinks(request)) {
        yield links.map((link) => {
          const { type, subject, object } = link;
          return [
            type,
            subject.id,
            subject.name,
            object.id,
            object.name,
            ...values.map((value) => value(link)),
          ];
        });
      }
    }
    const columns = ['type', 'subject_id', 'subject', 'object_id', 'object', ...Object.keys(LINK_COLUMNS)];
    return writeTable(provenance(request, { types: request.options.types?.join() }), columns, rows());
  },
};
