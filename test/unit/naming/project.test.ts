import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { EdgeList } from '../../../src/domain/claim.js';
import { CLAIM_TYPES, LINK_ENDS } from '../../../src/domain/link-type.js';
import { Authority } from '../../../src/naming/authority.js';
import { project } from '../../../src/naming/project.js';
import { absorb } from '../../../src/naming/absorb.js';
import { claim, claimOn, DICTIONARIES, graph, mention } from './fixtures.js';

const SEEDED = { seed: 20, numRuns: 150 };

const NAMES = {
  DISEASE: [
    'AD',
    'Colon Neoplasms',
    'hepatoma',
    'aging',
    'Aging',
    'heart injury',
    'Injuries, Heart',
    'DOID:900003',
  ],
  GENE: ['TP53', 'p53', 'TWIN', 'SEPT2', 'SEPTIN2', 'H19', 'MIR21', 'NEW1', 'NEW-1', 'TINCR', '7157'],
  LNCRNA: ['MALAT1', 'Malat-1', 'NEAT2', 'TINCR', 'SRA1', 'PTENP1', 'NEW1', 'new-1', '7157'],
  MIRNA: ['miR-21', 'hsa-miR-21-5p', 'hsa-mir-124a', 'miR-124', 'mir-29', 'MIMAT0000076', 'miR-17-92'],
  DRUG: ['aspirin', 'Aspirin', 'ASA', 'folic acid', 'Folic-Acid'],
  PROCESS: [],
};
const IDS = [
  'DOID:900100',
  'DOID:1648',
  'MESH:D1',
  'UMLS:C1',
  'OMIM:114480',
  'NCBIGene:7157',
  'HGNC:14607',
  'DRUGBANK:DB1',
];

const written = (kind: keyof typeof NAMES) =>
  fc
    .tuple(
      fc.oneof(
        { arbitrary: fc.constantFrom('', ...NAMES[kind]), weight: 5 },
        { arbitrary: fc.string({ unit: 'grapheme' }), weight: 1 },
      ),
      fc.oneof(fc.constant([]), fc.subarray(IDS, { maxLength: 2 })),
    )
    .map(([name, ids]) => [name.replaceAll('|', ''), ...ids].join('|'));

const claims = fc.array(
  fc
    .constantFrom(...CLAIM_TYPES)
    .chain((type) =>
      fc.tuple(...LINK_ENDS[type].map(written)).map(([subject, object]) => claim(type, subject, object)),
    ),
  { maxLength: 40, size: 'max' },
);
const dictionaries = fc.subarray(DICTIONARIES);
const shuffled = <T>(items: T[]) => fc.shuffledSubarray(items, { minLength: items.length });

describe('a projection', () => {
  it('is the same whatever the order of claims and dictionaries', () => {
    const orders = fc
      .tuple(claims, dictionaries)
      .chain(([c, d]) => fc.tuple(...[0, 1].map(() => fc.tuple(shuffled(c), shuffled(d)))));
    fc.assert(
      fc.property(orders, (both) => {
        const [a, b] = both
          .map(([c, d]) => graph(c, d))
          .map(({ entities, links, problems }) => ({ entities, links, problems }));
        expect(JSON.stringify(a)).toBe(JSON.stringify(b));
      }),
      SEEDED,
    );
  });

  it('grows by a few claims on their own as by all together, wherever `absorb` says so', () => {
    let absorbed = 0;
    const cited = ({ links }) =>
      CLAIM_TYPES.flatMap((type) =>
        links[type].flatMap(({ subject, object, citations }) =>
          citations.map((each) => JSON.stringify([type, subject, object, each])),
        ),
      );
    fc.assert(
      fc.property(claims, dictionaries, (all, d) => {
        const [before, added, together] = [all.slice(2), all.slice(0, 2), all].map((some) => graph(some, d));
        const change = absorb(before.catalogue, added);
        if (!change) return;
        absorbed++;
        const byId = (entities) => new Map(entities.map((entity) => [entity.id, entity]));
        expect(byId([...before.entities, ...change.added, ...change.updated])).toEqual(
          byId(together.entities),
        );
        expect(new Set([...cited(before), ...cited(added)])).toEqual(new Set(cited(together)));
      }),
      { ...SEEDED, numRuns: 1000 },
    );
    expect(absorbed).toBeGreaterThan(100);
  });

  it('links or skips every claim, and gives each id one entity of the right kind', () => {
    fc.assert(
      fc.property(claims, dictionaries, (c, d) => {
        const { entities, links, skipReason, catalogue } = graph(c, d);
        expect(new Set(entities.map(({ id }) => id)).size).toBe(entities.length);
        expect(entities.filter(({ id }) => !/^\S+:\S+$/.test(id))).toEqual([]);
        const cited = new Set<string>();
        for (const type of CLAIM_TYPES) {
          for (const { subject, object, citations } of links[type]) {
            expect([subject, object].map((id) => catalogue.get(id)?.kind)).toEqual(LINK_ENDS[type]);
            for (const citation of citations) cited.add(citation.claim);
          }
        }
        for (const each of c) expect(cited.has(each.id)).toBe(skipReason(each) === undefined);
      }),
      SEEDED,
    );
  });

  it.each(['DISEASE', 'GENE', 'LNCRNA', 'MIRNA', 'DRUG'] as const)(
    'keeps a claim that pins a %s on that entity',
    (kind) => {
      fc.assert(
        fc.property(claims, dictionaries, (c, d) => {
          const linked = (g: ReturnType<typeof graph>) => g.catalogue.ofKind(kind).map(({ id }) => id);
          const before = graph(c, d);
          const pins = linked(before)
            .filter((id) => id !== 'DOID:162')
            .map((id) => [id, claimOn(kind, `|${id}`)] as const);
          const after = graph([...c, ...pins.map(([, pin]) => pin)], d);
          for (const [id, pin] of pins) {
            const link = after.links[pin.type].find(({ citations }) =>
              citations.some((each) => each.claim === pin.id),
            );
            const end = after.catalogue.get((kind === 'DISEASE' ? link?.object : link?.subject) ?? '');
            expect([end?.id, ...(end?.formerIds ?? [])]).toContain(id);
          }
        }),
        { ...SEEDED, numRuns: 60 },
      );
    },
  );

  it('redirects the ids that it had with fewer dictionaries, and moves pinned claims along', () => {
    const pinned = claim('LNCRNA_DISEASE', '|lncrna:NEAT2', '|disease:hepatoma');
    const { links, catalogue } = graph([claim('LNCRNA_DISEASE', 'NEAT2', 'Hepatoma'), pinned]);
    expect(links.LNCRNA_DISEASE).toMatchObject([{ subject: 'HGNC:29665', object: 'DOID:684' }]);
    expect(catalogue.get('HGNC:29665')?.formerIds).toEqual(['lncrna:NEAT2']);
  });

  it('merges drugs by id and by name, and keeps salts and isomers apart', () => {
    const names = ['Aspirin|DRUGBANK:DB00945', 'acetylsalicylic acid|DRUGBANK:DB00945', 'ASPIRIN', 'Aspirin'];
    const apart = ['imatinib', 'imatinib mesylate', '(+)-catechin', '(-)-catechin'];
    const drugs = graph([...names, ...apart].map((each) => claimOn('DRUG', each))).catalogue.ofKind('DRUG');
    expect(drugs.map(({ id }) => id.slice(5)).join(' ')).toBe(
      '(+)-catechin (-)-catechin aspirin imatinib imatinib-mesylate',
    );
  });

  it('does not merge drugs by an id that their other ids contradict', () => {
    const names = ['levothyroxine|CHEMBL:1|DRUGCENTRAL:1', 'dextrothyroxine|CHEMBL:1|DRUGCENTRAL:2'];
    expect(graph(names.map((each) => claimOn('DRUG', each))).links.DRUG_DISEASE).toHaveLength(2);
  });

  it("cites each claim's qualifiers, in order of claim id", () => {
    const qualifiers = { pmid: 1, year: 2020, direction: 'UP', textMined: true } as const;
    const { links } = graph([
      claim('LNCRNA_DISEASE', 'H19', 'cancer', { id: 'b', ...qualifiers }),
      claim('LNCRNA_DISEASE', 'h19', 'DOID:162', { id: 'a' }),
    ]);
    expect(links.LNCRNA_DISEASE[0].citations).toEqual([
      { claim: 'a', source: 'lab' },
      { claim: 'b', source: 'lab', ...qualifiers },
    ]);
  });

  it("packs a source's network with each pair once, at its largest weight", () => {
    const edges: EdgeList = {
      type: 'GENE_GENE',
      mentions: ['TP53', '7157', 'SOX4', 'MALAT1', '22059'].map(mention),
      subjects: Int32Array.of(0, 2, 0, 0, 4),
      objects: Int32Array.of(2, 1, 1, 3, 2),
      weights: Float64Array.of(1, 2, 3, 4, 5),
    };
    const { packed, edgeSkipReason } = project(
      new Authority(DICTIONARIES, []),
      [],
      [{ source: 'net', edges }],
    );
    expect(packed).toEqual([
      {
        type: 'GENE_GENE',
        source: 'net',
        ids: ['HGNC:11200', 'HGNC:11998'],
        subjects: Int32Array.of(0),
        objects: Int32Array.of(1),
        weights: Float64Array.of(2),
      },
    ]);
    expect([0, 1, 2, 3, 4].map((edge) => edgeSkipReason(edges, edge))).toEqual([
      undefined,
      undefined,
      'self-loop',
      'not a protein-coding gene',
      'gene id is not a known human gene',
    ]);
  });
});
