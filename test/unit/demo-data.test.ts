import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/domain/package-file.js';
import { describeWithShared, shared, sharedTable } from '../support/shared.js';

// The demo was written from memory, so every line of it is held against a public database. The files are
// read here without the product's readers and name resolution, so that a fault there cannot confirm a link.

const demo = (name: string) => readFileSync(packageFile(`seed/demo/${name}`), 'utf8');
const text = (path: string) => readFileSync(shared(`data/${path}`), 'utf8');
const table = (path: string) => sharedTable(`data/${path}`);
const csv = (path: string) => Papa.parse<Record<string, string>>(text(path), { header: true }).data;
const firstTwo = (path: string) => table(path).map((row) => Object.values(row).slice(0, 2));
const stem = (mirna = '') => mirna.toLowerCase().match(/^hsa-(mir|let)-\d+[a-z]*/)?.[0];
/** "Diabetes Mellitus, Type 2" is "type 2 diabetes mellitus". */
const words = (name: string) => name.toLowerCase().replace("'s", '').match(/\w+/g)?.sort().join(' ');

/** [id, "name: ..."] and [id, "is_a: ..."] for each term. */
const statements = (obo: string) =>
  obo.split('[Term]').flatMap((stanza) => {
    const id = stanza.match(/^id: (\S+)/m)?.[1];
    return (stanza.match(/^(name: .*|is_a: \S+)/gm) ?? []).map((line) => [id, line]);
  });

async function lncRnaDisease() {
  const names = statements(demo('diseases.obo')).filter(([, line]) => line!.startsWith('name'));
  const ids = new Map(names.map(([id, line]) => [words(line!.slice('name: '.length)), id]));
  const rows = await readSheet(shared('data/raw/lncrnadisease/lncrnadisease_v2.0_experimental_lncRNA.xlsx'));
  return rows
    .filter((row) => row[2] === 'Homo sapiens')
    .map((row) => [row[0], ids.get(words(String(row[3])))]);
}

function interactome() {
  const symbols = new Map(
    table('raw/ncbi-gene/Homo_sapiens.gene_info_2021.gz').map((row) => [row.GeneID, row.Symbol]),
  );
  const lines = text('raw/menche/DataS1_interactome_rmslpe.tsv').split('\n');
  return lines.map((line) => line.split(/\s/).map((id) => symbols.get(id)));
}

const SOURCES: Record<string, () => unknown[][] | Promise<unknown[][]>> = {
  'diseases.obo': () =>
    statements(
      text('paper/doid.obo') +
        gunzipSync(readFileSync(shared('data/raw/disease-ontology/doid_2024-01-31.obo.gz'))),
    ),
  'drug-disease.tsv': () => [
    ...firstTwo('paper/drug-disease.tsv.gz'),
    ...table('raw/drugcentral/drug_indication.tsv').flatMap((row) =>
      row.DOID.split(',').map((id) => [row.DRUG_NAME, id]),
    ),
  ],
  'drug-gene.tsv': () => firstTwo('paper/drug-gene.tsv'),
  'gene-disease.tsv': () => firstTwo('paper/gene-disease.tsv.gz'),
  'gene-gene.tsv': () =>
    [...firstTwo('paper/gene-gene.tsv.gz'), ...interactome()].map((pair) => pair.slice(0, 2).sort()),
  'lncrna-disease.tsv': async () => [...firstTwo('paper/lncrna-disease.tsv.gz'), ...(await lncRnaDisease())],
  'lncrna-mirna.tsv': () =>
    table('raw/starbase/starbase_v3_hg19_mirna_lncrna_clip.tsv').map((row) => [
      row.geneName,
      stem(row.miRNAname),
    ]),
  'mirna-disease.tsv': () =>
    ['paper/mirna-disease.tsv.gz', 'benchmarks/hmdd-train.tsv', 'benchmarks/hmdd-test.tsv'].flatMap(firstTwo),
  'mirna-drug.tsv': () =>
    csv('raw/drug/ncdr_curated_mirna_drug_resistance.csv').map((row) => [
      stem(row.miRNA_ID),
      row.Drug?.toLowerCase().replace(/^5-/, ''),
    ]),
  'mirna-gene.tsv': () =>
    csv('raw/mirtarbase/mirtarbase_strong_evidence_SE_WR.csv').map((row) => [
      stem(row.miRNA),
      row['Target Gene'],
    ]),
};

const files = readdirSync(packageFile('seed/demo'));

test.each(files)('%s opens by saying that it is model-compiled', (name) => {
  expect(demo(name)).toMatch(/^(#|remark:) Model-compiled/);
});

describeWithShared('the demo, against public databases', () => {
  test.each(files)('every statement of %s is confirmed', async (name) => {
    const rows = demo(name).trimEnd().split('\n').slice(2);
    const stated = name.endsWith('.obo') ? statements(demo(name)) : rows.map((row) => row.split('\t'));
    const confirmed = new Set((await SOURCES[name]()).map(([a, b]) => `${a}\t${b}`));
    expect(stated.length).toBeGreaterThan(0);
    expect(stated.filter(([a, b]) => !confirmed.has(`${a}\t${b}`))).toEqual([]);
  });
});
