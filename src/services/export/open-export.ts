import { Readable } from 'node:stream';
import { NosographError } from '../../domain/nosograph-error.js';
import { pacer } from '../pacer.js';
import type { View } from '../view.js';
import { readExportOptions } from './export-options.js';
import type { Exporter } from './exporter.js';
import { graphml } from './graphml.js';
import { kgxEdges, kgxNodes } from './kgx.js';
import { linksTable } from './links-table.js';
import { predictionsTable } from './predictions-table.js';
import { diseaseSimilarityTable, rnaSimilarityTable } from './similarity-tables.js';
import { topPairsTable } from './top-pairs-table.js';

const EXPORTERS = new Map<string, Exporter>([
  ['links', linksTable],
  ['predictions', predictionsTable],
  ['top-pairs', topPairsTable],
  ['disease-similarity', diseaseSimilarityTable],
  ['rna-similarity', rnaSimilarityTable],
  ['kgx-nodes', kgxNodes],
  ['kgx-edges', kgxEdges],
  ['graphml', graphml],
]);

const MEDIA_TYPES = { tsv: 'text/tab-separated-values', graphml: 'application/graphml+xml' };
const CHUNK_CHARACTERS = 32_768;

export interface Export {
  fileName: string;
  mediaType: string;
  /** It computes only as fast as it is read, and stops when it is destroyed. */
  stream: Readable;
}

/** `given` holds the options as text. A bad request is thrown here, before anything is written. */
export async function openExport(
  view: View,
  name: string,
  given: object,
  { redistributableOnly = false, signal }: { redistributableOnly?: boolean; signal?: AbortSignal } = {},
): Promise<Export> {
  const exporter = EXPORTERS.get(name);
  if (!exporter) {
    const names = [...EXPORTERS].map(([known, { description }]) => `${known} (${description})`).join('; ');
    throw new NosographError('NOT_FOUND', `No export is named "${name.slice(0, 50)}". There are: ${names}.`);
  }
  const options = readExportOptions(given, exporter.options);
  const sources = view.graph.manifest.sources.filter(
    (source) => source.redistributable || !redistributableOnly,
  );
  const pieces = exporter.write({ view, options, sources, signal });
  const first = await pieces.next();
  return {
    fileName: `nosograph-${name}.${exporter.extension}`,
    mediaType: `${MEDIA_TYPES[exporter.extension]}; charset=utf-8`,
    stream: Readable.from(chunks(first.value ?? '', pieces, signal), { objectMode: false }),
  };
}

async function* chunks(
  start: string,
  pieces: AsyncIterable<string>,
  signal?: AbortSignal,
): AsyncGenerator<string> {
  const pace = pacer(signal);
  let chunk = start;
  for await (const piece of pieces) {
    chunk += piece;
    await pace();
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
