import { readdirSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import type { Claim, Mention } from '../../../src/domain/claim.js';
import type { Mapping } from '../../../src/domain/dictionary.js';
import type { ParsedFile } from '../../../src/domain/parsed-file.js';
import { readFile } from '../../../src/ingest/read-file.js';
import { Authority } from '../../../src/naming/authority.js';
import { Catalogue } from '../../../src/naming/catalogue.js';
import { lazyByKey } from '../../../src/naming/lazy.js';
import { MultiMap } from '../../../src/naming/multi-map.js';
import { project } from '../../../src/naming/project.js';
import { Register } from '../../../src/naming/register.js';
import { shippedMappings } from '../../../src/services/graph/load-authority.js';
import { describeWithShared, shared, sharedTable } from '../../support/shared.js';

const DO_2016 = 'paper/doid.obo';
const DO_2024 = 'raw/disease-ontology/doid_2024-01-31.obo.gz';
const LNC2CANCER = 'raw/lnc2cancer/lnc2cancer_v3.0_lncRNA.xlsx';
const LNCRNADISEASE = 'raw/lncrnadisease/lncrnadisease_v2.0_experimental_lncRNA.xlsx';
const HMDD_2 = 'raw/hmdd/hmdd_v2.0_alldata.xlsx';
const HMDD_3 = 'raw/hmdd/hmdd_v3.2_alldata.xlsx';
const CTD = 'raw/ctd/CTD_curated_genes_diseases.csv';

const read = lazyByKey((path: string) => readFile(shared(`data/${path}`)));
let shipped: Mapping[];

function graphOf(files: ParsedFile[]) {
  const authority = new Authority(
    files.flatMap(({ dictionary }) => dictionary ?? []),
    shipped,
  );
  const claims = files.flatMap(({ file, claims }) =>
    claims.map((claim, at) => ({ ...claim, id: `${file}:${at}`, source: file })),
  );
  const edgeLists = files.flatMap(({ file, edges }) => (edges ? { source: file, edges } : []));
  const projection = project(authority, claims, edgeLists);
  return { ...projection, claims, authority, catalogue: new Catalogue(projection.entities, () => authority) };
}

/** An ontology and the shipped table, with no other source to lend a name. */
const alone = lazyByKey(async (ontology: string) => {
  const { authority, catalogue } = graphOf([await read(ontology)]);
  const register = new Register(authority);
  const termOf = (mention: Mention) => {
    const { finding } = register.usage('DISEASE', mention);
    return finding.status === 'KNOWN' ? finding : undefined;
  };
  return { ontology: authority.ontology(), catalogue, termOf };
});

/** One claim for each row. */
async function rowsOf(path: string): Promise<Claim[]> {
  const { claims, lines } = await read(path);
  return claims.filter((_, at) => lines[at] !== lines[at - 1]);
}

function share(label: string, outcomes: boolean[]): number {
  const count = outcomes.filter(Boolean).length;
  console.info(`${label}: ${count} of ${outcomes.length}, ${((100 * count) / outcomes.length).toFixed(1)}%`);
  return count / outcomes.length;
}

describeWithShared('names in the reference data', () => {
  beforeAll(async () => {
    shipped = await shippedMappings();
  });

  it('of the clean set stay distinct, and those of the expected values resolve', async () => {
    const files = await Promise.all(readdirSync(shared('data/paper')).map((name) => read(`paper/${name}`)));
    const { links, packed, catalogue, problems } = graphOf(files);
    const sizes = (['GENE_DISEASE', 'LNCRNA_DISEASE', 'MIRNA_DISEASE', 'DRUG_DISEASE'] as const).map(
      (type) => [
        links[type].length,
        new Set(links[type].map(({ subject }) => subject)).size,
        new Set(links[type].map(({ object }) => object)).size,
      ],
    );
    expect(sizes).toEqual([
      [100_590, 10_832, 3182],
      [5694, 2529, 155],
      [4777, 472, 268],
      [23_691, 5258, 1451],
    ]);
    expect([links.IS_A.length, links.DRUG_GENE.length, packed[0].subjects.length]).toEqual([
      7124, 2909, 469_561,
    ]);
    expect([catalogue.ofKind('GENE').length, catalogue.ofKind('DISEASE').length]).toEqual([16_618, 6920]);
    const drugs = files.flatMap(({ claims }) => claims.filter(({ type }) => type.startsWith('DRUG')));
    expect(catalogue.ofKind('DRUG')).toHaveLength(new Set(drugs.map(({ subject }) => subject.name)).size);
    expect(problems).toEqual([]);

    const named = [
      ...sharedTable('expected/predictions.tsv').map(({ kind, rna }) => [kind, rna]),
      ...sharedTable('expected/rna-similarity.tsv').flatMap(({ kind, rna_a, rna_b }) => [
        [kind, rna_a],
        [kind, rna_b],
      ]),
      ...sharedTable('expected/gene-predictions.tsv').map(({ gene }) => ['GENE', gene]),
    ] as ['GENE', string][];
    expect(named.map(([kind, name]) => catalogue.resolve(kind, name).match?.name)).toEqual(
      named.map(([, name]) => name),
    );
  });

  it('of the miRNA benchmark stay distinct', async () => {
    const files = await Promise.all(
      [DO_2016, 'benchmarks/hmdd-train.tsv', 'benchmarks/hmdd-test.tsv'].map(read),
    );
    const pairs = ['train', 'test'].flatMap((part) => sharedTable(`data/benchmarks/hmdd-${part}.tsv`));
    expect(
      new Set(graphOf(files).links.MIRNA_DISEASE.map(({ subject, object }) => `${subject} ${object}`)),
    ).toEqual(new Set(pairs.map(({ mirna, disease }) => `mirna:${mirna} ${disease}`)));
  });

  it.each([DO_2016, DO_2024])('that people use every day resolve on %s', async (ontology) => {
    const { catalogue } = await alone(ontology);
    const terms = {
      'type 2 diabetes': 'DOID:9352',
      'Diabetes Mellitus, Type 2': 'DOID:9352',
      "Crohn's disease": 'DOID:8778',
      "Alzheimer's disease": 'DOID:10652',
      'colorectal cancer': 'DOID:9256',
      'ovarian cancer': 'DOID:2394',
      'gastric cancer': 'DOID:10534',
      'Colon Neoplasms': 'DOID:219',
      'MESH:D008175': 'DOID:1324',
      glioblastoma: 'DOID:3068',
      glioma: 'DOID:3070',
      astrocytoma: 'DOID:3069',
      HCC: 'DOID:684',
    };
    expect(Object.keys(terms).map((name) => catalogue.resolve('DISEASE', name).match?.id)).toEqual(
      Object.values(terms),
    );
  });

  it('of the shipped table point at live terms', async () => {
    const { ontology } = await alone(DO_2024);
    expect(shipped.filter(({ target }) => target.startsWith('DOID:') && !ontology.live.has(target))).toEqual(
      [],
    );
  });

  it.each([
    [LNC2CANCER, 0.96],
    [LNCRNADISEASE, 0.95],
    [HMDD_3, 0.86],
  ])('of %s are tied to a term', async (path, least) => {
    const { termOf } = await alone(DO_2024);
    const found = (await rowsOf(path)).map(({ object }) => termOf(object));
    share(
      `approximate, ${path}`,
      found.map((term) => !!term?.approximate),
    );
    expect(share(`coverage, ${path}`, found.map(Boolean))).toBeGreaterThanOrEqual(least);
  });

  it('agree with mappings made elsewhere', async () => {
    const { termOf, ontology } = await alone(DO_2024);
    const hmdd = new Map(
      sharedTable('data/benchmarks/hmdd-names.tsv').map((row) => [row.name.toLowerCase(), [row.disease]]),
    );
    const byName = ({ object }: Claim) => hmdd.get(object.name.toLowerCase());
    const paperKey = (pmid: unknown, name: string) =>
      `${pmid} ${name.toUpperCase().replace(/[^A-Z\d]/g, '')}`;
    const clean = new Map<string, string[]>();
    for (const { pmid, lncrna, disease } of sharedTable('data/paper/lncrna-disease.tsv.gz')) {
      clean.set(paperKey(pmid, lncrna), [...(clean.get(paperKey(pmid, lncrna)) ?? []), disease]);
    }
    const crossed = new MultiMap<string>();
    for (const { id, xrefs } of ontology.live.values()) for (const xref of xrefs) crossed.add(xref, id);
    const references: [string, (claim: Claim) => readonly string[] | undefined][] = [
      [HMDD_2, byName],
      [HMDD_3, byName],
      [LNC2CANCER, ({ pmid, subject }) => clean.get(paperKey(pmid, subject.name))],
      [CTD, ({ object }) => crossed.get(object.ids[0])],
    ];

    const all: boolean[] = [];
    for (const [path, reference] of references) {
      const agreed = (await rowsOf(path)).flatMap((claim) => {
        const ours = termOf({ name: claim.object.name, ids: [] });
        const theirs = (reference(claim) ?? []).flatMap((id) => ontology.current(id));
        return ours && theirs.length > 0 ? [theirs.includes(ours.entity)] : [];
      });
      expect(share(`agreement, ${path}`, agreed)).toBeGreaterThan(0.95);
      if (path !== CTD) all.push(...agreed);
    }
    expect(share('agreement, the RNA sources together', all)).toBeGreaterThanOrEqual(0.99);
  });

  it('of all raw files give one graph in either order, clear of the known traps', async () => {
    const files: ParsedFile[] = [];
    for (const { file } of sharedTable('data/raw/MANIFEST.tsv')) files.push(await read(`raw/${file}`));
    const { entities, links, packed, catalogue, claims, skipReason } = graphOf(files);
    const reversed = graphOf(files.toReversed());
    const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
    expect([
      same(entities, reversed.entities),
      same(links, reversed.links),
      same(packed, reversed.packed),
    ]).toEqual([true, true, true]);

    const lncRnas = (names: string) =>
      names.split(' ').map((name) => catalogue.resolve('LNCRNA', name).match?.id);
    expect(new Set(lncRnas('MALAT1 Malat1 MALAT-1 NEAT2'))).toEqual(new Set(['HGNC:29665']));
    expect(lncRnas('ANRIL CDKN2B-AS1')).toEqual(['HGNC:34341', 'HGNC:34341']);
    expect(lncRnas('GClnc1 CASC7 SRA1 lncSOX4 GAPDH').join(' ')).toBe(
      'lncrna:GCLNC1 lncrna:CASC7 lncrna:SRA1 lncrna:LNCSOX4 lncrna:GAPDH',
    );
    expect(catalogue.resolve('LNCRNA', 'PTENP1').match?.biotype).toMatch(/pseudo/);

    const mirnas = ['hsa-mir-29', 'let-7', 'miR-200', 'hsa-mir-92-1', 'miR-128b', 'miR-203', 'MIR9-3'];
    expect(mirnas.map((name) => catalogue.resolve('MIRNA', name).match?.name.slice(4)).join(' ')).toBe(
      'mir-29 let-7 mir-200 mir-92a mir-128 mir-203a mir-9',
    );

    const drugs = ['levothyroxine', 'dextrothyroxine', 'Acetaminophen'];
    expect(drugs.map((name) => catalogue.resolve('DRUG', name).match?.name)).toEqual([
      'levothyroxine',
      'dextrothyroxine',
      'paracetamol',
    ]);
    expect(
      links.DRUG_DISEASE.filter(({ subject }) => subject === 'drug:pirfenidone').map(({ object }) => object),
    ).toContain('DOID:0050156');

    expect(catalogue.resolve('DISEASE', 'Sepsis').match?.identified).toBe(false);
    const generif = claims.filter(({ source }) => source.includes('do_rif'));
    expect(generif.filter((claim) => skipReason(claim) === 'link to the root term')).toHaveLength(40_236);
  });
});
