import { describe, expect, it } from 'vitest';
import { becomes, claimOn, DICTIONARIES, graph, mapping, mappings } from './fixtures.js';

const GLIOMA = mapping('DISEASE', 'glioma', 'DOID:3070', true);

describe('a shipped mapping', () => {
  it('that is approximate is shown as such on the citation and on the resolution', () => {
    const { links, catalogue } = graph([claimOn('DISEASE', 'Gliomas')], DICTIONARIES, [GLIOMA]);
    expect(links.DRUG_DISEASE).toMatchObject([{ object: 'DOID:3070', citations: [{ approximate: true }] }]);
    expect(catalogue.resolve('DISEASE', 'glioma')).toMatchObject({ via: 'MAPPING', approximate: true });
    expect(catalogue.get('DOID:3070')?.synonyms).toEqual([]);
  });

  it('gives way to an earlier entry, or to nothing, where its target is absent', () => {
    const absent = mapping('DISEASE', 'glioma', 'DOID:900200');
    expect(becomes('DISEASE', 'glioma', DICTIONARIES, [GLIOMA, absent])).toBe('DOID:3070');
    expect(becomes('DISEASE', 'glioma', DICTIONARIES, [absent])).toBe('disease:glioma');
  });

  it("never overrides a term's own name", () => {
    expect(
      becomes('DISEASE', 'lung cancer', DICTIONARIES, [mapping('DISEASE', 'lung cancer', 'DOID:162')]),
    ).toBe('DOID:1324');
  });

  it('can keep a name apart from the term that lists it as a synonym', () => {
    const apart = mapping('DISEASE', 'insulin resistance', 'disease:insulin-resistance');
    expect(becomes('DISEASE', 'Insulin Resistance', DICTIONARIES, [apart])).toBe(
      'disease:insulin-resistance',
    );
  });
});

describe("a user's mapping", () => {
  const to = (target: string) => mappings(mapping('DISEASE', 'Glioma', target));

  it('beats a shipped one and an earlier one', () => {
    expect(becomes('DISEASE', 'glioma', [to('DOID:219'), ...DICTIONARIES, to('cancer')], [GLIOMA])).toBe(
      'DOID:162',
    );
  });

  it('settles an ambiguous name, an id, and a name that matches another term', () => {
    const own = mappings(
      mapping('GENE', 'TWIN', 'SOD2'),
      mapping('DISEASE', 'MESH:D900000', 'DOID:3310'),
      mapping('DISEASE', 'breast carcinoma', 'breast cancer'),
    );
    const dictionaries = [...DICTIONARIES, own];
    expect(becomes('GENE', 'twin', dictionaries)).toBe('HGNC:11180');
    expect(becomes('DISEASE', 'wording|MESH:D900000', dictionaries)).toBe('DOID:3310');
    expect(becomes('DISEASE', 'Breast Carcinoma', dictionaries)).toBe('DOID:1612');
  });

  it('merges local names, through a chain, and the old id redirects', () => {
    const own = mappings(
      mapping('DRUG', 'ASA', 'acetylsalicylic acid'),
      mapping('DRUG', 'acetylsalicylic acid', 'aspirin'),
    );
    const { catalogue } = graph([claimOn('DRUG', 'ASA'), claimOn('DRUG', 'aspirin')], [own]);
    expect(catalogue.ofKind('DRUG')).toMatchObject([{ id: 'drug:aspirin', synonyms: ['ASA'] }]);
    expect(catalogue.resolve('DRUG', 'drug:asa')).toMatchObject({
      match: { id: 'drug:aspirin' },
      via: 'FORMER_ID',
    });
  });

  it('that reverses an earlier one makes one entity, under the later target', () => {
    const own = [mappings(mapping('DRUG', 'a', 'b')), mappings(mapping('DRUG', 'b', 'a'))];
    const { catalogue } = graph([claimOn('DRUG', 'a'), claimOn('DRUG', 'b')], own);
    expect(catalogue.ofKind('DRUG').map(({ id }) => id)).toEqual(['drug:a']);
  });
});
