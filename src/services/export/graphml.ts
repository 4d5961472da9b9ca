import { escapeUTF8 } from 'entities';
import { exportedEntities, exportedLinks } from './exported-links.js';
import type { Cell, Exporter } from './exporter.js';
import { LINK_COLUMNS } from './link-columns.js';
import { provenance } from './provenance.js';

/** Cytoscape labels nodes by `name` and types edges by `interaction`. */
const KEYS = [
  ['graph', 'provenance', 'string'],
  ['node', 'name', 'string'],
  ['node', 'curie', 'string'],
  ['node', 'kind', 'string'],
  ['edge', 'interaction', 'string'],
  ...Object.entries(LINK_COLUMNS).map(([name, [type]]) => ['edge', name, type]),
];

export const graphml: Exporter = {
  description: 'the entities and known links as GraphML, for Cytoscape',
  extension: 'graphml',
  options: ['types'],
  async *write(request) {
    const entities = await exportedEntities(request);
    const facts = provenance(request, { types: request.options.types?.join() });
    yield [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
      ...KEYS.map(
        ([owner, name, type]) => `<key id="${name}" for="${owner}" attr.name="${name}" attr.type="${type}"/>`,
      ),
      '<graph id="nosograph" edgedefault="directed">',
      `${data('provenance', facts.map(([key, ...cells]) => `${key}: ${cells.join('; ')}`).join('\n'))}\n`,
    ].join('\n');
    for (const { id, name, kind } of entities)
      yield `<node id="${xml(id)}">${data('name', name)}${data('curie', id)}${data('kind', kind)}</node>\n`;
    const columns = Object.entries(LINK_COLUMNS);
    for await (const links of exportedLinks(request)) {
      for (const link of links) {
        const values = columns.map(([name, [, value]]) => data(name, value(link))).join('');
        yield `<edge source="${xml(link.subject.id)}" target="${xml(link.object.id)}">${data('interaction', link.type)}${values}</edge>\n`;
      }
    }
    yield '</graph>\n</graphml>\n';
  },
};

function data(key: string, value: Cell): string {
  return value === undefined || value === '' ? '' : `<data key="${key}">${xml(String(value))}</data>`;
}

/** XML 1.0 has no way to write most control characters. */
function xml(text: string): string {
  return escapeUTF8(text.replace(/[^\n\x20-\u{D7FF}\u{E000}-\u{FFFD}\u{10000}-\u{10FFFF}]/gu, ' '));
}
