import { describe, expect, it } from 'vitest';
import { links, read, reasons, tsv, workbook } from './files.js';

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
