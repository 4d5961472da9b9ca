import { describe, expect, it } from 'vitest';
import { becomes, claim, claimOn, graph, mention, ONTOLOGY, term } from './fixtures.js';

describe('a disease', () => {
  it.each([
    ['Carcinoma, Hepatocellular', 'DOID:684'],
    ['HEPATOMA', 'DOID:684'],
    ['Breast Neoplasms', 'DOID:1612'],
    ['breast\u00a0cancer', 'DOID:1612'],
    ['malignant tumour of the breast', 'DOID:1612'],
    ['Crohn Disease', 'DOID:8778'],
    ['Crohn’s disease', 'DOID:8778'],
    ['Crohns disease', 'DOID:8778'],
    ['Sjögren syndrome', 'DOID:12894'],
    ['acute myeloid leukaemia (AML)', 'DOID:9119'],
    ['type II diabetes mellitus', 'DOID:9352'],
    ['papillary thyroid cancer', 'DOID:3969'],
    ['Colonic Neoplasms [unspecific]', 'DOID:219'],
    ['doid_684', 'DOID:684'],
    ['MIM:114480', 'DOID:1612'],
    ['D001943', 'DOID:1612'],
  ])('is found under the form %s', (written, id) => expect(becomes('DISEASE', written)).toBe(id));

  it.each([
    ['type 1 diabetes mellitus', 'disease:type-1-diabetes-mellitus'],
    ['breast cancer (male)', 'disease:breast-cancer-male'],
    ['giant cell tumor', 'disease:giant-cell-tumor'],
    ['colon carcinoma', 'disease:colon-carcinoma'],
    ['HMDD:aging', 'HMDD:aging'],
  ])('stays local as %s', (written, id) => expect(becomes('DISEASE', written)).toBe(id));

  it("goes by a term's name in any word order before another term's synonym", () => {
    expect(becomes('DISEASE', 'Diabetes Mellitus, Type 2')).toBe('DOID:9352');
  });

  it('is never benign unless its source says so', () => {
    expect(becomes('DISEASE', 'Colon Neoplasms')).toBe('DOID:219');
    expect(becomes('DISEASE', 'Lung Neoplasms|MESH:D008175')).toBe('DOID:1324');
    expect(becomes('DISEASE', 'Rectal Neoplasms')).toBe('DOID:1993');
    expect(becomes('DISEASE', '|MESH:D008175')).toBe('MESH:D008175');
    expect(becomes('DISEASE', 'benign neoplasm of colon')).toBe('DOID:235');
    expect(becomes('DISEASE', 'DOID:235')).toBe('DOID:235');
  });

  it('takes, of the terms with one MeSH id, the named one, else the one that subsumes the rest', () => {
    expect(becomes('DISEASE', 'Carcinoma, Breast|MESH:D001943')).toBe('DOID:3459');
    expect(becomes('DISEASE', 'some other wording|MESH:D001943')).toBe('DOID:1612');
  });

  it.each(['AD', '|MESH:D900000', 'DOID:900005'])('is local and reported when %s is ambiguous', (written) => {
    const { problems, catalogue } = graph([claimOn('DISEASE', written)]);
    expect(problems).toMatchObject([{ status: 'AMBIGUOUS', mention: mention(written) }]);
    expect(catalogue.get(problems[0].entity)?.identified).toBe(false);
  });

  it('goes by an exact name against its id, and the conflict is reported', () => {
    const written = 'Idiopathic Pulmonary Fibrosis|DOID:2797';
    expect(graph([claimOn('DISEASE', written)]).problems).toEqual([
      { kind: 'DISEASE', mention: mention(written), status: 'CONFLICT', entity: 'DOID:0050156' },
    ]);
  });

  it('follows alt_id and chains of replaced_by, and a live term is never displaced', () => {
    expect(becomes('DISEASE', 'DOID:1648')).toBe('DOID:1612');
    expect(becomes('DISEASE', 'DOID:900003')).toBe('DOID:684');
    expect(becomes('DISEASE', 'DOID:219')).toBe('DOID:219');
    expect(becomes('DISEASE', 'DOID:900007')).toBe('DOID:3310');
    expect(graph([]).catalogue.get('DOID:8778')?.name).toBe("Crohn's disease");
  });

  it("tries a row's other ids when its DOID is dead", () => {
    expect(becomes('DISEASE', '|DOID:900006|OMIM:114480')).toBe('DOID:1612');
  });

  it('keeps a DOID that is newer than the ontology, until a newer release names it', () => {
    const claims = [claimOn('DISEASE', 'DOID:900100')];
    const newer = { type: 'ontology' as const, release: '2025-01-01', terms: [term('900100', 'long COVID')] };
    expect(graph(claims).catalogue.get('DOID:900100')).toMatchObject({ identified: false });
    for (const dictionaries of [
      [ONTOLOGY, newer],
      [newer, ONTOLOGY],
    ]) {
      expect(graph(claims, dictionaries).catalogue.ofKind('DISEASE')).toMatchObject([{ name: 'long COVID' }]);
    }
  });

  it('does not merge two DOIDs that share another id', () => {
    const claims = ['|DOID:900100|UMLS:C1', '|DOID:900101|UMLS:C1'].map((each) => claimOn('DISEASE', each));
    expect(graph(claims, []).links.DRUG_DISEASE).toHaveLength(2);
  });

  it('with no term merges across sources where an id or the name agrees', () => {
    const written = ['Heart Injuries|MESH:D006335', 'injury of heart|UMLS:C0018805', '|UMLS:C0018805'];
    const { links, catalogue } = graph(written.map((each) => claimOn('DISEASE', each)));
    expect(links.DRUG_DISEASE).toHaveLength(1);
    expect(catalogue.resolve('DISEASE', 'MESH:D006335').match).toMatchObject({
      id: 'disease:heart-injuries',
      xrefs: ['MESH:D006335', 'UMLS:C0018805'],
    });
  });

  it('follows a name that another source ties to a term by id', () => {
    const claims = ['mammary growth|OMIM:114480', 'Growth, Mammary'].map((each) => claimOn('DISEASE', each));
    const { links, catalogue } = graph(claims);
    expect(links.DRUG_DISEASE).toMatchObject([{ object: 'DOID:1612' }]);
    expect(catalogue.resolve('DISEASE', 'mammary growths').match?.id).toBe('DOID:1612');
  });

  it('that a source files under a broader DOID lends its name to no other row', () => {
    const { links, catalogue } = graph(
      ['Cachexia|DOID:162', 'Cachexia'].map((each) => claimOn('DISEASE', each)),
    );
    expect(links.DRUG_DISEASE.map(({ object }) => object)).toEqual(['DOID:162', 'disease:cachexia']);
    expect(catalogue.get('DOID:162')?.synonyms).toEqual([]);
  });

  it('with a dead DOID keeps it, and the name that the term had', () => {
    expect(graph([claimOn('DISEASE', 'DOID:900006')]).catalogue.get('DOID:900006')?.name).toBe('wasting');
  });

  it('is skipped where its row gives the ids of two terms', () => {
    expect(becomes('DISEASE', '|DOID:684|DOID:219')).toBe('ids contradict each other');
  });

  it('is not linked as the root term, unless a table gives that id outright', () => {
    const mined = claim('GENE_DISEASE', 'TP53', '|DOID:4', { textMined: true });
    expect(graph([mined]).skipReason(mined)).toBe('link to the root term');
    expect(graph([mined], []).skipReason(mined)).toBe('link to the root term');
    expect(becomes('DISEASE', 'Disease')).toBe('link to the root term');
    expect(becomes('DISEASE', '|UMLS:C0012634')).toBe('link to the root term');
    expect(becomes('DISEASE', 'DOID:4')).toBe('DOID:4');
  });
});
