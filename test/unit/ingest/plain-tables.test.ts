import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { CLAIM_TYPES } from '../../../src/domain/link-type.js';
import { readColumns } from '../../../src/ingest/read-columns.js';
import { readFile } from '../../../src/ingest/read-file.js';
import { delimited, links, read, reasons, save, tsv, workbook } from './files.js';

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

describe('rows that state no human link', () => {
  it.each([
    ['lncrna¦disease¦species', 'H19¦gout¦Human, mouse', 'H19¦gout¦Mus musculus', 'not human'],
    ['mirna¦disease', 'miR-1¦gout', 'mmu-miR-1¦gout', 'not human'],
    ['lncrna¦disease¦label', 'H19¦gout¦1', 'XIST¦gout¦0.0', 'marked as no link'],
    ['lncrna¦disease¦score', 'H19¦gout¦0,5', 'XIST¦gout¦0', 'marked as no link'],
    ['lncrna¦disease', 'H19¦gout', 'hsa_circ_0000001¦gout', 'circRNA'],
    ['lncrna¦disease¦type', 'H19¦gout¦lncRNA', 'RNU1¦gout¦snRNA', 'not an lncRNA'],
    ['lncrna¦disease¦method', 'H19¦gout¦qPCR', 'XIST¦gout¦Predicted', 'predicted, not observed'],
    [
      'drug¦disease¦relationship_name',
      'curol¦gout¦indication',
      'harmol¦gout¦contraindication',
      'not an indication',
    ],
    ['gene¦disease', 'TP53¦gout', 'MDM2¦17', 'a number for a name'],
    ['gene¦disease', 'TP53¦gout', '#N/A¦gout', 'missing name'],
    ['gene¦disease', 'TP53¦gout', 'gene¦disease', 'repeated header'],
  ])('%s: %s is kept and %s is not', async (header, kept, left, reason) => {
    const file = await read(tsv(header, kept, left));
    expect([file.lines, reasons(file)]).toEqual([[2], [`3: ${reason}`]]);
  });

  it('reports symbols that became dates, and keeps the row where an id remains', async () => {
    const dates = ['1-Mar', 'Sep-02', '2021-03-01', '01/12/2021', '1. Mrz', '44256'];
    const genes = ['MARCH1', 'SEPT2', 'DEC1', 'Oct-4', '2-PDE', '7157'];
    const file = await read(tsv('gene¦disease', ...[...dates, ...genes].map((gene) => `${gene}¦gout`)));
    expect(reasons(file)).toEqual(dates.map((_, at) => `${at + 2}: gene symbol turned into a date`));

    const sheet = await read(
      workbook({
        S: [
          ['gene', 'entrez', 'disease'],
          [{ date: 44256 }, 55016, 'gout'],
        ],
      }),
    );
    expect(links(sheet)).toEqual(['NCBIGene:55016 > gout']);
    expect(sheet.warnings).toMatchObject([{ line: 2, reason: 'gene symbol turned into a date' }]);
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

describe('what is ambiguous names the flag that settles it', () => {
  const three = tsv('lncrna¦mirna¦disease', 'H19¦miR-1¦gout');
  const matrix = tsv('¦glioma¦eye cancer', 'AA1¦1¦0', 'BB1¦0¦1');

  it.each([
    [three, '--format lncrna-disease or --format mirna-disease', { format: 'mirna-disease' }, 'miR-1 > gout'],
    [three, 'more than two kinds', { columns: 'lncrna=lncrna,mirna=mirna' }, 'H19 > miR-1'],
    [
      tsv('Name¦Site, main', 'H19¦gout'),
      '--columns',
      { columns: 'lncrna=Name,disease=Site, main' },
      'H19 > gout',
    ],
    [tsv('Name¦Site', 'H19¦gout'), '--columns', { columns: 'lncrna,disease' }, 'H19 > gout'],
    [tsv('H19¦x¦DOID:1'), '--columns', { columns: 'lncrna,-,disease' }, 'H19 > DOID:1'],
    [tsv('H19¦HCC', 'XIST¦CRC'), '--columns lncrna,disease', { columns: 'lncrna,disease' }, 'H19 > HCC'],
    [
      tsv('gene¦disease¦disease', 'A1¦gout¦acne'),
      'several columns are titled',
      { columns: 'gene,-,disease' },
      'A1 > acne',
    ],
    [
      tsv('gene¦disease¦flag', 'A1¦gout¦0', 'B1¦gout¦1'),
      '--columns "label=flag"',
      { columns: 'label=flag' },
      'B1 > gout',
    ],
    [
      tsv('gene¦disease¦probability', 'A1¦gout¦0.1'),
      '--columns "ignore=probability"',
      { columns: 'ignore=probability' },
      'A1 > gout',
    ],
    [tsv('gene_a¦gene_b¦r', 'A1¦B1¦0.5'), '--columns "weight=r"', { columns: 'weight=r' }, 'A1 > B1 0.5'],
    [matrix, '--columns lncrna,disease', { columns: 'gene,disease' }, 'AA1 > glioma'],
    [matrix, '0/1 matrix', { format: 'lncrna-disease' }, 'AA1 > glioma'],
    [
      workbook({
        One: [
          ['gene', 'disease'],
          ['A1', 'gout'],
        ],
        Two: [
          ['drug', 'gene'],
          ['curol', 'A1'],
        ],
      }),
      '"One", "Two". Choose one with --sheet',
      { sheet: 'two' },
      'curol > A1',
    ],
  ])('case %#', async (content, message, options, first) => {
    await expect(read(content)).rejects.toThrow(message);
    expect(links(await read(content, options))[0]).toBe(first);
  });

  it('notices a column of 0 and 1 though all its ones come first', async () => {
    const text = tsv('gene¦disease¦flag', ...Array(500).fill('A1¦gout¦1'), 'B1¦gout¦0');
    await expect(read(text)).rejects.toThrow('holds only 0 and 1');
    expect((await read(`${text}C1\tgout\t7\n`)).claims).toHaveLength(502);
  });

  it('refuses flags that it cannot follow', async () => {
    await expect(read(three, { format: 'xml' })).rejects.toThrow('--format takes');
    await expect(read(three, { format: 'hgnc' })).rejects.toThrow('do not fit --format hgnc');
    await expect(read(three, { columns: 'organ=mirna' })).rejects.toThrow('no field "organ"');
    await expect(read(three, { columns: 'gene,gene' })).rejects.toThrow('gene_a and gene_b');
    await expect(read(workbook({ One: [['a', 'b']] }), { sheet: 'Two' })).rejects.toThrow('one of "One"');
  });

  it('does not shift a matrix whose rows end in a delimiter', async () => {
    expect(links(await read('mirna,gout,glioma\nmiR-1,0,1,\n'))).toEqual(['miR-1 > glioma']);
  });

  it("takes a matrix's kinds from its corner cell or from telling names", async () => {
    const typeOf = async (text: string) => (await read(text)).claims[0].type;
    expect(await typeOf(tsv('drug/gene¦A1¦B1', 'curol¦1¦0'))).toBe('DRUG_GENE');
    expect(await typeOf(tsv('glioma¦cancer', 'MALAT1¦1¦0', 'AA1¦0¦1'))).toBe('LNCRNA_DISEASE');
  });
});

it('reads named columns of any table', async () => {
  const path = save('Pairs\nDisease 2;note;Disease 1\nacne;;gout\n');
  expect(await readColumns(path, { a: 'disease_a|disease 1', b: 'disease_b|disease 2' })).toEqual([
    { a: 'gout', b: 'acne' },
  ]);
  await expect(readColumns(path, { a: 'left', b: 'right' })).rejects.toThrow('columns "left", "right"');
});

it('warns of a slash in a gene symbol, which may be one name or two', async () => {
  const file = await read(tsv('gene¦disease', 'TP53/MDM2¦gout', 'KIT¦gout'));
  expect(links(file)).toEqual(['TP53/MDM2 > gout', 'KIT > gout']);
  expect(file.warnings).toMatchObject([{ line: 2, reason: expect.stringContaining('slash') }]);
});
