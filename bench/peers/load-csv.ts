import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import { readFile } from '../../src/ingest/read-file.js';
import type { Bench } from '../harness/loaded-graph.js';

/** Each table's two ends, as a label and a column. */
const TABLES = {
  'gene-disease': ['GENE_DISEASE', 'PeerGene', 'gene', 'PeerDisease', 'disease'],
  'lncrna-disease': ['LNCRNA_DISEASE', 'PeerLncRna', 'lncrna', 'PeerDisease', 'disease'],
  'mirna-disease': ['MIRNA_DISEASE', 'PeerMiRna', 'mirna', 'PeerDisease', 'disease'],
  'drug-disease': ['DRUG_DISEASE', 'PeerDrug', 'drug', 'PeerDisease', 'disease'],
  'drug-gene': ['DRUG_GENE', 'PeerDrug', 'drug', 'PeerGene', 'gene'],
  'gene-gene': ['GENE_GENE', 'PeerGene', 'gene_a', 'PeerGene', 'gene_b'],
};

/**
 * Batched LOAD CSV with MERGE and indexes. The files are unpacked, and the ontology made into tables, before
 * the clock starts. Nodes and links go in passes of their own, which keeps Eager out of the plans.
 */
export async function loadCsvPeer(
  { cypher }: Bench,
  paths: string[],
): Promise<{ load(): Promise<void>; close(): void }> {
  const files = new Map<string, Buffer | string>();
  for (const path of paths) {
    const name = basename(path).split('.')[0];
    if (name in TABLES)
      files.set(name, path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path));
    else for (const [table, text] of await ontologyTables(path)) files.set(table, text);
  }
  const server = createServer((request, response) => response.end(files.get(request.url!.slice(1))));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const rows = (name: string) =>
    `LOAD CSV WITH HEADERS FROM 'http://127.0.0.1:${(server.address() as AddressInfo).port}/${name}' AS row FIELDTERMINATOR '\\t'`;
  const each = (name: string, body: string) =>
    cypher(
      `${rows(name)} WITH row, linenumber() AS line CALL (row, line) { ${body} } IN TRANSACTIONS OF 10000 ROWS`,
    );
  const link = (type: string, from: string, a: string, to: string, b: string) =>
    `MATCH (a:${from} {id: row.${a}}) MATCH (b:${to} {id: row.${b}}) MERGE (a)-[link:${type}]->(b)`;

  for (const label of ['PeerDisease', 'PeerGene', 'PeerLncRna', 'PeerMiRna', 'PeerDrug']) {
    await cypher(`CREATE CONSTRAINT IF NOT EXISTS FOR (node:${label}) REQUIRE node.id IS UNIQUE`);
  }
  await cypher('CREATE INDEX IF NOT EXISTS FOR (claim:PeerClaim) ON (claim.id)');

  async function load() {
    await each('terms', 'MERGE (term:PeerDisease {id: row.id}) SET term += row');
    await each('parents', link('IS_A', 'PeerDisease', 'id', 'PeerDisease', 'parent'));
    for (const [name, [type, from, a, to, b]] of Object.entries(TABLES).filter(([name]) => files.has(name))) {
      for (const [label, column] of [
        [from, a],
        [to, b],
      ].filter(([label]) => label !== 'PeerDisease')) {
        await cypher(`${rows(name)} WITH DISTINCT row.${column} AS id MERGE (:${label} {id: id})`);
      }
      const rest =
        type === 'GENE_GENE'
          ? 'SET link.weight = toFloat(row.weight)'
          : `CREATE (claim:PeerClaim {id: '${name}' + line, source: '${name}', type: '${type}'}) SET claim += row`;
      await each(name, `${link(type, from, a, to, b)} ${rest}`);
    }
  }
  return { load, close: () => void server.close() };
}

async function ontologyTables(path: string): Promise<[string, string][]> {
  const { dictionary } = await readFile(path);
  const terms = dictionary?.type === 'ontology' ? dictionary.terms.filter((term) => !term.obsolete) : [];
  const table = (records: object[]) =>
    stringify(records, { delimiter: '\t', header: true }).replaceAll('\\', '');
  const described = terms.map(({ id, name, definition = '', exactSynonyms, xrefs }) => ({
    id,
    name,
    definition,
    synonyms: exactSynonyms.join('|'),
    xrefs: xrefs.join('|'),
  }));
  return [
    ['terms', table(described)],
    ['parents', table(terms.flatMap(({ id, parents }) => parents.map((parent) => ({ id, parent }))))],
  ];
}
