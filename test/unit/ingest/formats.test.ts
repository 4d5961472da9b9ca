import { describe, expect, it } from 'vitest';
import { delimited, links, read, reasons, tsv, workbook } from './files.js';
import { SAMPLES } from './samples.js';

describe.each(SAMPLES)('$title', ({ text, format, ...expected }) => {
  it('is known by its content, and keeps its meaning', async () => {
    const file = await read(text);
    expect(file.format).toBe(format);
    expect(links(file)).toEqual(expected.links);
    expect(reasons(file)).toEqual(expected.skipped ?? []);
    expect(file.claims.slice(0, expected.evidence?.length ?? 0)).toMatchObject(expected.evidence ?? []);
    expect(new Set(file.lines).size + file.skipped.length).toBe(file.rows);
  });

  it('reads alike as CSV, with semicolons, as a workbook, and with its format named', async () => {
    const { claims, edges } = await read(text);
    const rows = text.split('\n').map((line) => line.split('\t'));
    for (const copy of [delimited(rows, ','), delimited(rows, ';', '\r\n'), workbook({ Sheet1: rows })])
      expect(await read(copy)).toMatchObject({ format, claims, ...(edges && { edges }) });
    expect(links(await read(text, { format }))).toEqual(expected.links);
  });
});

describe('dictionaries', () => {
  it("reads HGNC's complete set", async () => {
    const file = await read(
      tsv(
        'hgnc_id¦symbol¦name¦locus_type¦status¦location¦alias_symbol¦prev_symbol¦date_modified¦entrez_id¦ensembl_gene_id¦mirbase',
        'HGNC:1¦LNC1¦long one¦RNA, long non-coding¦Approved¦1p1¦"A1|B1"¦OLD1¦2020-03-04¦11¦ENSG00000000001¦',
        'HGNC:2¦GONE~withdrawn¦¦withdrawn¦Entry Withdrawn¦¦¦¦2019-01-01¦¦¦',
        'HGNC:3¦1-Mar¦¦gene with protein product¦Approved¦¦¦¦2019-01-01¦¦¦',
      ),
    );
    expect(reasons(file)).toEqual(['4: gene symbol turned into a date']);
    expect(file.dictionary).toEqual({
      type: 'nomenclature',
      authority: 'HGNC',
      release: '2020-03-04',
      genes: [
        {
          ids: ['HGNC:1', 'NCBIGene:11', 'ENSEMBL:ENSG00000000001'],
          symbol: 'LNC1',
          name: 'long one',
          previousSymbols: ['OLD1'],
          aliases: ['A1', 'B1'],
          category: 'LNCRNA',
          biotype: 'RNA, long non-coding',
          location: '1p1',
        },
        {
          ids: ['HGNC:2'],
          symbol: 'GONE',
          previousSymbols: [],
          aliases: [],
          category: 'WITHDRAWN',
          biotype: 'withdrawn',
        },
      ],
    });
  });

  it("reads HGNC's custom download", async () => {
    const file = await read(
      tsv(
        'HGNC ID¦Approved symbol¦Locus type¦Alias symbols¦NCBI Gene ID(supplied by NCBI)',
        'HGNC:1¦GENE1¦gene with protein product¦A1, B1¦11',
      ),
    );
    expect(file.dictionary).toMatchObject({
      genes: [{ ids: ['HGNC:1', 'NCBIGene:11'], aliases: ['A1', 'B1'], category: 'CODING' }],
    });
  });

  it("tells NCBI's ncRNAs apart", async () => {
    const row = (taxon: number, symbol: string, type: string) =>
      `${taxon}¦11¦${symbol}¦-¦MIM:1|HGNC:HGNC:1¦${type}¦20210102`;
    const file = await read(
      tsv(
        '#tax_id¦GeneID¦Symbol¦Synonyms¦dbXrefs¦type_of_gene¦Modification_date',
        ...['MIR1', 'MIRLET7B', 'MIR1HG', 'RNY1'].map((symbol) => row(9606, symbol, 'ncRNA')),
        row(63221, 'GENE1', 'protein-coding'),
      ),
    );
    const genes = ['MIRNA', 'MIRNA', 'LNCRNA', 'OTHER_RNA'].map((category) => ({
      category,
      ids: ['NCBIGene:11', 'HGNC:1'],
      aliases: [],
    }));
    expect(file.dictionary).toMatchObject({ authority: 'NCBIGene', release: '2021-01-02', genes });
    expect(reasons(file)).toEqual(['6: not human']);
  });

  it("keeps miRBase's human entries", async () => {
    const aliases = await read(tsv('MI0000001¦cel-mir-1;', 'MIMAT0000002¦hsa-miR-1;hsa-miR-1-3p;'));
    expect(aliases.dictionary).toEqual({
      type: 'mirnaAliases',
      entries: [{ accession: 'MIMAT0000002', names: ['hsa-miR-1', 'hsa-miR-1-3p'] }],
    });

    const text = 'AC   MIPF0000001\nID   mir-1\nMI   MI0000001  cel-mir-1\nMI   MI0000002  hsa-mir-1-2\n//\n';
    expect((await read(text)).dictionary).toEqual({
      type: 'mirnaFamilies',
      families: [{ accession: 'MIPF0000001', name: 'mir-1', members: ['hsa-mir-1-2'] }],
    });
    await expect(read(text.slice(0, -3))).rejects.toThrow('truncated');
  });

  it('reads mappings, and refuses ones that are malformed or contradict', async () => {
    const header = 'kind¦name¦target¦match¦note';
    const file = await read(
      tsv(header, 'disease¦HCC¦DOID:684¦exact¦', 'lncRNA¦lnc-x¦MALAT1¦Approximate¦perhaps', 'drug¦x¦¦¦'),
    );
    expect(file.dictionary).toEqual({
      type: 'mappings',
      mappings: [
        { kind: 'DISEASE', name: 'HCC', target: 'DOID:684', approximate: false },
        { kind: 'LNCRNA', name: 'lnc-x', target: 'MALAT1', approximate: true },
      ],
    });
    expect(reasons(file)).toEqual(['4: no target']);
    await expect(read(tsv(header, 'organ¦a¦b¦exact'))).rejects.toThrow('line 2: the kind "organ"');
    await expect(read(tsv(header, 'gene¦a¦b¦close'))).rejects.toThrow('exact or approximate');
    await expect(read(tsv(header, 'gene¦a¦b¦exact', 'gene¦a¦c¦exact'))).rejects.toThrow(
      'line 3: "a" is mapped to both',
    );
  });
});
