import { describe, expect, it } from 'vitest';
import { becomes, claim, claimOn, graph, HGNC, NCBI } from './fixtures.js';

describe('an lncRNA', () => {
  it.each([
    ...[
      'MALAT1',
      'Malat1',
      'MALAT-1',
      'MALAT‑1',
      'MALAT 1',
      'NEAT2',
      'ENSG00000251562.8',
      '378938',
      'hgnc:29665',
    ].map((written) => [written, 'HGNC:29665']),
    ['ANRIL', 'HGNC:34341'],
    ['CDKN2BAS', 'HGNC:34341'],
    ['CDKN2B–AS1', 'HGNC:34341'],
    ['LOC900002', 'NCBIGene:900002'],
  ])('is found as %s', (written, id) => expect(becomes('LNCRNA', written)).toBe(id));

  it.each([
    ['GClnc1', 'lncrna:GCLNC1'],
    ['SRA1', 'lncrna:SRA1'],
    ['TINCR', 'lncrna:TINCR'],
    ['lncSOX4', 'lncrna:LNCSOX4'],
    ['lnc-MALAT1', 'lncrna:LNC-MALAT1'],
    ['HGNC:11998', 'lncrna:HGNC:11998'],
  ])('named %s is merged into no gene', (written, id) => expect(becomes('LNCRNA', written)).toBe(id));

  it('may be a pseudogene or untyped, and keeps its biotype', () => {
    const { catalogue } = graph([claimOn('LNCRNA', 'PTENP1'), claimOn('LNCRNA', 'CRNDE')]);
    expect(catalogue.get('HGNC:9589')).toMatchObject({ kind: 'LNCRNA', biotype: 'pseudogene' });
    expect(catalogue.get('HGNC:37078')).toMatchObject({ kind: 'LNCRNA', biotype: 'untyped' });
  });

  it('that no authority knows is local, under its commonest spelling', () => {
    const claims = [
      claimOn('LNCRNA', 'Abc1'),
      ...[1, 2].map((pmid) => ({ ...claimOn('LNCRNA', 'ABC-1'), pmid })),
    ];
    const { catalogue, problems } = graph(claims);
    expect(catalogue.resolve('LNCRNA', 'lncrna:ABC1').match).toMatchObject({
      id: 'lncrna:ABC-1',
      identified: false,
    });
    expect(problems.map(({ status }) => status)).toEqual(['UNMATCHED', 'UNMATCHED']);
  });

  it('keeps a hyphen between digits, and the version of a clone', () => {
    const names = ['RP11-1A2.1', 'RP111A2.1', 'RP11-1A2.2'];
    expect(graph(names.map((name) => claimOn('LNCRNA', name))).links.LNCRNA_DISEASE).toHaveLength(3);
  });
});

describe('a gene', () => {
  it.each([
    ['P53', 'HGNC:11998'],
    ['|NCBIGene:7157', 'HGNC:11998'],
    ['TP53|ENSEMBL:ENSP00000269305', 'HGNC:11998'],
    ['IL-1β', 'HGNC:5992'],
    ['TWIN', 'gene:TWIN'],
    ['GONE1', 'gene:GONE1'],
    ['TP53|NCBIGene:22059', 'gene id is not a known human gene'],
    ['Sox4|ENSEMBL:ENSMUSG00000076431', 'gene id is not a known human gene'],
    ['PTENP1', 'not a protein-coding gene'],
  ])('written %s becomes %s', (written, outcome) => expect(becomes('GENE', written)).toBe(outcome));

  it('goes by its id against its symbol, and the conflict is reported', () => {
    const { problems, catalogue } = graph([claimOn('GENE', 'SOX4|NCBIGene:7157')]);
    expect(problems).toMatchObject([{ status: 'CONFLICT', entity: 'HGNC:11998' }]);
    expect(catalogue.get('HGNC:11998')?.synonyms).toEqual(['p53']);
  });

  it('is joined by id across nomenclatures, and the newest release names it', () => {
    for (const dictionaries of [
      [HGNC, NCBI],
      [NCBI, HGNC],
    ]) {
      const { catalogue } = graph([], dictionaries);
      expect(catalogue.resolve('GENE', 'SEPT2')).toMatchObject({
        match: { id: 'HGNC:7729', name: 'SEPTIN2' },
        via: 'PREVIOUS_SYMBOL',
      });
    }
  });

  it('is an entity unmentioned if HGNC has it as coding or as an lncRNA', () => {
    const names = graph([], [HGNC, NCBI]).entities.map(({ name }) => name);
    expect(names.sort().join(' ')).toBe('CDKN2B-AS1 H19 IL1B MALAT1 SEPTIN2 SOD2 SOX4 SRA1 TINCR TP53');
  });

  it('that is an RNA moves to the links of its own kind', () => {
    const { links } = graph(
      ['H19', '|NCBIGene:406991', 'LINC99999', 'MIR9-3'].map((each) => claimOn('GENE', each)),
    );
    expect(links.GENE_DISEASE).toEqual([]);
    expect(links.LNCRNA_DISEASE.map(({ subject }) => subject)).toEqual(['HGNC:4713', 'lncrna:LINC99999']);
    expect(links.MIRNA_DISEASE.map(({ subject }) => subject)).toEqual([
      'mirna:hsa-mir-21',
      'mirna:hsa-mir-9',
    ]);
  });

  it('that is an RNA is no target, and the skipped claim makes no entity', () => {
    const target = claim('DRUG_GENE', 'aspirin', 'MALAT1');
    const { skipReason, catalogue } = graph([target]);
    expect(skipReason(target)).toBe('not a protein-coding gene');
    expect(catalogue.ofKind('DRUG')).toEqual([]);
  });
});
