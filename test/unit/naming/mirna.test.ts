import { describe, expect, it } from 'vitest';
import { mirnaStem } from '../../../src/naming/mirna/mirna-stem.js';
import { becomes, claimOn, graph } from './fixtures.js';

describe('the stem of a miRNA', () => {
  it.each([
    [
      'hsa-mir-21',
      'miR-21 hsa-miR-21-5p MIR21 microRNA-21 miRNA21 Hsa-mir-21 has-miR-21* miR‐21 pre-miR-21 MIRN21',
    ],
    ['hsa-mir-16', 'hsa-mir-16-1 hsa-miR-16-2-3p MIR16-2'],
    ['hsa-mir-9', 'MIR9-3'],
    ['hsa-mir-93', 'MIR93'],
    ['hsa-mir-29b', 'MIR29B1 hsa-miR-29b-1-5p miR-29-b'],
    ['hsa-mir-3', 'miR-3-5p'],
    ['hsa-let-7a', 'let-7a MIRLET7A2 hsa-let-7a-2-3p Let7a'],
    ['hsa-mir-548aa', 'MIR548AA1'],
    ['hsa-mir-1302', 'hsa-mir-1302-11'],
    ['hsa-mir-124', 'hsa-miR-124-3p.1'],
  ])('is %s for %s', (stem, names) => {
    expect(names.split(' ').map(mirnaStem)).toEqual(names.split(' ').map(() => stem));
  });

  it.each(['MIR22HG', 'MIR7-3HG', 'miR-17-92', 'miR-143/145', 'LETM1', 'MIRAT', 'lnc-MIR21', 'EMIR1'])(
    'is none for %s',
    (name) => expect(mirnaStem(name)).toBeUndefined(),
  );
});

describe('a miRNA', () => {
  it.each([
    ['MIMAT0000076', 'mirna:hsa-mir-21'],
    ['|MIRBASE:MI0000115', 'mirna:hsa-mir-16'],
    ['HGNC:31586', 'mirna:hsa-mir-21'],
    ['hsa-mir-124a', 'mirna:hsa-mir-124'],
    ['mmu-miR-21', 'not a human miRNA'],
    ['ebv-miR-BART1', 'not a human miRNA'],
  ])('written %s becomes %s', (written, outcome) => expect(becomes('MIRNA', written)).toBe(outcome));

  it('that names a family stays its own entity, against an old alias', () => {
    const { links } = graph(['hsa-mir-29', 'let-7'].map((name) => claimOn('MIRNA', name)));
    expect(links.MIRNA_DISEASE.map(({ subject }) => subject)).toEqual([
      'mirna:hsa-let-7',
      'mirna:hsa-mir-29',
    ]);
  });

  it("goes by a current name against its accession, but by the accession where the name is a family's", () => {
    const { problems } = graph([claimOn('MIRNA', 'hsa-mir-16|MIRBASE:MI0000077')]);
    expect(problems).toMatchObject([{ status: 'CONFLICT', entity: 'mirna:hsa-mir-16' }]);
    expect(becomes('MIRNA', 'hsa-mir-29|MIRBASE:MI0000087')).toBe('mirna:hsa-mir-29a');
  });

  it('has its loci and arms as synonyms', () => {
    expect(graph([claimOn('MIRNA', 'miR-16-5p')]).catalogue.get('mirna:hsa-mir-16')).toMatchObject({
      identified: true,
      synonyms: ['hsa-mir-16-1', 'hsa-mir-16-2', 'miR-16-5p'],
      xrefs: ['MIRBASE:MI0000070', 'MIRBASE:MI0000115'],
      family: 'mir-15',
    });
  });
});
