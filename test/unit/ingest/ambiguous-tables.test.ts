import { describe, expect, it } from 'vitest';
import { links, read, tsv, workbook } from './files.js';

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
