import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ENTITY_KINDS } from '../../../src/domain/entity.js';
import { Catalogue } from '../../../src/naming/catalogue.js';
import { claimOn, graph } from './fixtures.js';

const { catalogue, entities } = graph([
  claimOn('MIRNA', 'hsa-mir-21'),
  claimOn('MIRNA', 'hsa-mir-210'),
  claimOn('GENE', 'TWIN'),
  claimOn('DISEASE', 'ischemia/reperfusion injury'),
]);
const ids = (found: readonly { id: string }[]) => found.map(({ id }) => id);
const search = (...query: Parameters<Catalogue['search']>) =>
  catalogue.search(...query).map(({ text, match }) => `${match} ${text}`);

describe('resolve', () => {
  it.each([
    ['DISEASE', ' DOID:684 ', 'DOID:684', 'ID'],
    ['DISEASE', 'DOID:1648', 'DOID:1612', 'FORMER_ID'],
    ['DISEASE', 'omim:114480', 'DOID:1612', 'XREF'],
    ['DISEASE', 'Colon Neoplasms', 'DOID:219', 'FORM'],
    ['DISEASE', 'Ischemia-Reperfusion Injuries', 'disease:ischemia-reperfusion-injury', 'SYNONYM'],
    ['LNCRNA', 'anril', 'HGNC:34341', 'SYNONYM'],
    ['MIRNA', 'hsa-miR-21-5p', 'mirna:hsa-mir-21', 'FORM'],
    ['DRUG', 'ASPIRIN', 'drug:aspirin', 'NAME'],
  ] as const)('matches the %s %s', (kind, input, id, via) => {
    expect(catalogue.resolve(kind, input)).toMatchObject({ input, status: 'MATCHED', match: { id }, via });
  });

  it.each([
    ['GENE', 'TWIN', ['HGNC:11180', 'HGNC:11281', 'gene:TWIN']],
    ['DISEASE', 'DOID:900005', ['DOID:1993', 'DOID:219']],
  ] as const)('does not choose for the %s %s', (kind, input, candidates) => {
    const resolution = catalogue.resolve(kind, input);
    expect([resolution.status, resolution.match, ids(resolution.candidates)]).toEqual([
      'AMBIGUOUS',
      undefined,
      candidates,
    ]);
  });

  it.each([
    ['GENE', 'HGNC:29665'],
    ['GENE', 'MALAT1'],
    ['LNCRNA', 'TP53'],
    ['LNCRNA', 'PTENP1'],
    ['DISEASE', 'brest cancer'],
    ['DRUG', ''],
  ] as const)('has no %s for "%s"', (kind, input) => {
    expect(catalogue.resolve(kind, input)).toEqual({
      input,
      status: 'UNMATCHED',
      candidates: [],
      approximate: false,
    });
  });

  it('needs no dictionary for an id', () => {
    const bare = new Catalogue(entities, () => expect.unreachable());
    expect(bare.resolve('DISEASE', 'DOID:684').status).toBe('MATCHED');
  });
});

describe('search', () => {
  it('ranks an id, a name and a synonym above partial matches', () => {
    expect(search('HGNC:4713')).toEqual(['ID HGNC:4713']);
    expect(search('h19')).toEqual(['NAME H19', 'SYNONYM H19']);
    expect(search('hsa-mir-21')).toEqual(['NAME hsa-mir-21', 'PREFIX hsa-mir-210']);
    expect(search('colon neoplasm').slice(0, 2)).toEqual(['SYNONYM colon cancer', 'SYNONYM colon neoplasm']);
  });

  it.each([
    ['CDKN2B-', 'PREFIX CDKN2B-AS1'],
    ['hsa-miR-21-5p', 'SYNONYM hsa-miR-21-5p'],
    ['mir-2', 'PREFIX hsa-mir-21'],
    ['ischemia/rep', 'PREFIX ischemia/reperfusion injury'],
    ['fibrosis pulm', 'WORDS idiopathic pulmonary fibrosis'],
    ['alzheimers d', "PREFIX Alzheimer's disease"],
    ['MALTA1', 'FUZZY MALAT1'],
    ['pulmonery fibrosis', 'FUZZY idiopathic pulmonary fibrosis'],
  ])('finds %s', (query, first) => expect(search(query)[0]).toBe(first));

  it('breaks ties by weight, and keeps to the kinds and the limit', () => {
    expect(search('SO', { kinds: ['GENE'] })).toEqual(['PREFIX SOD2', 'PREFIX SOX4']);
    expect(search('SO', { weight: ({ name }) => Number(name === 'SOX4'), limit: 1 })).toEqual([
      'PREFIX SOX4',
    ]);
    expect(search('SO', { kinds: ['DRUG'] })).toEqual([]);
  });

  it('takes any text, and gives each entity once', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('-', '__proto__', 'constructor', 'gene:', 'gene:gene:a'),
    );
    fc.assert(
      fc.property(text, (query) => {
        const found = ids(catalogue.search(query).map(({ entity }) => entity));
        expect(new Set(found).size).toBe(found.length);
        for (const kind of ENTITY_KINDS) expect(catalogue.resolve(kind, query).input).toBe(query);
      }),
      { seed: 20 },
    );
  });
});

describe('suggest', () => {
  it('offers near misses, and the candidates of an ambiguous name', () => {
    expect(catalogue.suggest('DISEASE', 'brest cancer')[0].id).toBe('DOID:1612');
    expect(ids(catalogue.suggest('DISEASE', 'AD'))).toEqual(['DOID:10652', 'DOID:3310']);
  });

  it('offers what a longer name contains', () => {
    expect(ids(catalogue.suggest('LNCRNA', 'lncRNA-MALAT1'))).toContain('HGNC:29665');
    expect(ids(catalogue.suggest('DRUG', 'aspirin lysine'))).toContain('drug:aspirin');
    expect(ids(catalogue.suggest('DISEASE', 'early-stage breast carcinoma'))).toContain('DOID:3459');
  });
});

describe('a new name', () => {
  it.each([
    ['LNCRNA', 'my lnc 1'],
    ['LNCRNA', 'ptenp1'],
    ['MIRNA', 'miR-16-5p'],
    ['DISEASE', 'MESH:D2'],
    ['DRUG', 'Folic Acid'],
  ] as const)('of %s, %s, is introduced as it would be projected', (kind, name) => {
    const entity = catalogue.introduce(kind, name);
    expect(graph([claimOn(kind, name)]).catalogue.get(entity.id)).toEqual(entity);

    const grown = catalogue.with([entity]);
    expect(grown.resolve(kind, name).match).toBe(entity);
    expect(grown.search(entity.name)[0].entity).toBe(entity);
    expect(grown.ofKind(kind)).toEqual([...catalogue.ofKind(kind), entity]);
    expect(catalogue.get(entity.id)).toBeUndefined();
  });

  it('is refused where it cannot be of that kind', () => {
    expect(() => catalogue.introduce('GENE', 'MALAT1')).toThrow(/not a protein-coding gene/);
  });
});
