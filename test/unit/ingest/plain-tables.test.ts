import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { CLAIM_TYPES } from '../../../src/domain/link-type.js';
import { readFile } from '../../../src/ingest/read-file.js';
import { delimited, links, read, save, tsv, workbook } from './files.js';

describe('one table, however it was saved', () => {
  const rows = [
    ['lncRNA', 'Disease name', 'PubMed ID', 'Year', 'Direction', 'Sentence'],
    ['MALAT1', 'Sjögren syndrome', '20000001', '2010', 'up', 'It is "high"; mostly,\nin tears.'],
    ['H19', 'Carcinoma, Hepatocellular', '', '', '', ''],
  ];
  const claims = [
    {
      type: 'LNCRNA_DISEASE',
      subject: { name: 'MALAT1', ids: [] },
      object: { name: 'Sjögren syndrome', ids: [] },
      pmid: 20000001,
      year: 2010,
      direction: 'UP',
      sentence: rows[1][5],
    },
    {
      type: 'LNCRNA_DISEASE',
      subject: { name: 'H19', ids: [] },
      object: { name: 'Carcinoma, Hepatocellular', ids: [] },
    },
  ];
  const csv = delimited(rows, ',');

  it.each(
    Object.entries({
      commas: csv,
      tabs: delimited(rows, '\t'),
      semicolons: delimited(rows, ';'),
      'a BOM': `\uFEFF${csv}`,
      'UTF-16': Buffer.from(`\uFEFF${delimited(rows, '\t', '\r\n')}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\uFEFF${csv}`, 'utf16le').swap16(),
      'Windows-1252': Buffer.from(csv, 'latin1'),
      CRLF: csv.replaceAll('\n', '\r\n'),
      CR: csv.replaceAll('\n', '\r'),
      'no last line end': csv.trimEnd(),
      'a title': `Table 1; lncRNAs, by disease\n\n${csv}`,
      comments: `# lncRNA, disease\n${csv}# the end\n`,
      'blank rows': delimited([[], rows[0], ['', '', ''], rows[1], ['  '], rows[2], []], ','),
      'a header in capitals': delimited(
        [rows[0].map((title) => ` ${title.toUpperCase()}`), ...rows.slice(1)],
        ',',
      ),
      'columns reversed': delimited(
        rows.map((row) => row.toReversed()),
        ',',
      ),
      "pandas' index": delimited(
        rows.map((row, at) => [at ? `${at - 1}` : '', ...row]),
        ',',
      ),
      "R's row numbers": delimited(
        rows.map((row, at) => (at ? [`${at}`, ...row] : row)),
        '\t',
      ),
      gzip: gzipSync(csv),
      zip: zipSync({ 'table.csv': Buffer.from(csv) }),
      xlsx: workbook({
        Notes: [['See the next sheet']],
        Data: [['Table 1'], ...rows.map((row) => [null, ...row])],
      }),
    }),
  )('with %s', async (_, content) => {
    const file = await read(content);
    expect(file.claims).toEqual(claims);
    expect([file.rows, file.skipped, file.warnings]).toEqual([2, [], []]);
  });

  it('counts lines as an editor does, and names the source after the file', async () => {
    const bytes = gzipSync(`# mine\n${csv}`);
    expect(await readFile(save(bytes, 'lab.v2.csv.gz'))).toMatchObject({
      lines: [3, 5],
      checksum: createHash('sha256').update(bytes).digest('hex'),
      provenance: { name: 'lab.v2', redistributable: false },
    });
  });
});

describe('a header that says what it links', () => {
  it.each(CLAIM_TYPES)('%s, in either order', async (type) => {
    const [subject, object] = type.toLowerCase().split('_');
    const { claims } = await read(tsv(`${object}¦${subject}`, 'B¦A'));
    expect(claims).toEqual([{ type, subject: { name: 'A', ids: [] }, object: { name: 'B', ids: [] } }]);
  });

  it('turns ids into CURIEs, and takes names from a column of ids', async () => {
    expect(
      links(await read(tsv('lncrna¦gene_id¦HGNC ID¦DOID¦MeSH', 'H19¦283,120¦4713¦DOID_684¦D006528'))),
    ).toEqual(['H19 NCBIGene:283120 HGNC:4713 > DOID:684 MESH:D006528']);
    expect(links(await read(tsv('miRNA_ID¦disease_id¦disease', 'hsa-mir-1¦17¦gout')))).toEqual([
      'hsa-mir-1 > gout',
    ]);
    expect(links(await read(tsv('gene¦disease', '7157¦gout', 'TP53; MDM2¦Arthritis, Gouty')))).toEqual([
      'NCBIGene:7157 > gout',
      'TP53 > Arthritis, Gouty',
      'MDM2 > Arthritis, Gouty',
    ]);
  });

  it.each([
    ['20000001|20000002; 20000001', [20000001, 20000002], 0],
    ['20000001/20000002', [20000001, 20000002], 0],
    ['PMID: 20000001', [20000001], 0],
    ['https://pubmed.ncbi.nlm.nih.gov/20000001/', [20000001], 0],
    ['20,000,001', [20000001], 0],
    ['2.0000001E+07', [20000001], 0],
    ['2.00E+07', [undefined], 1],
    ['10.1000/20000001', [undefined], 1],
    ['Smith 2012', [undefined], 1],
  ])('reads the PMID cell %s', async (cell, pmids, warnings) => {
    const file = await read(tsv('gene¦disease¦pmid', `TP53¦gout¦${cell}`));
    expect(file.claims.map(({ pmid }) => pmid)).toEqual(pmids);
    expect(file.warnings).toHaveLength(warnings);
  });

  it('drops an impossible year and keeps the claim', async () => {
    const file = await read(tsv('gene¦disease¦year', 'A1¦gout¦218', 'A2¦gout¦2946', 'A3¦gout¦2012-05-01'));
    expect(file.claims.map(({ year }) => year)).toEqual([undefined, undefined, 2012]);
    expect(file.warnings.map(({ line, reason }) => [line, reason])).toEqual([
      [2, 'impossible year'],
      [3, 'impossible year'],
    ]);
  });

  it('takes a stray quotation mark as text, and loses no row to it', async () => {
    const file = await read(
      tsv(
        'gene¦sentence¦disease',
        'A1¦"Normal" cells¦gout',
        'A2¦"never closed¦gout',
        'A3¦5 inch"¦gout',
        'A4¦"nor this¦gout',
        'A5¦plain¦gout',
      ),
    );
    expect(file.claims.map(({ sentence }) => sentence)).toEqual([
      '"Normal" cells',
      '"never closed',
      '5 inch"',
      '"nor this',
      'plain',
    ]);
    expect(file.lines).toEqual([2, 3, 4, 5, 6]);
  });
});

describe('networks', () => {
  it('reads decimal commas, spaces between cells, and exponents', async () => {
    const expected = ['A1 > B1 1.234', 'B1 > C1 0.5'];
    expect(links(await read('gene1;gene2;score\nA1;B1;1,234\nB1;C1;0,5\n'))).toEqual(expected);
    expect(links(await read('A1  B1 1.234\nB1  C1 5e-1\n'))).toEqual(expected);
    expect(links(await read('source,target,weight\nA1,B1,1.234\nB1,C1,.5\n'))).toEqual(expected);
  });
});

it('warns of a slash in a gene symbol, which may be one name or two', async () => {
  const file = await read(tsv('gene¦disease', 'TP53/MDM2¦gout', 'KIT¦gout'));
  expect(links(file)).toEqual(['TP53/MDM2 > gout', 'KIT > gout']);
  expect(file.warnings).toMatchObject([{ line: 2, reason: expect.stringContaining('slash') }]);
});
