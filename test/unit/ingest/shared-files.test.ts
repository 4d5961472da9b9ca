import { expect, it } from 'vitest';
import { estimateYear } from '../../../src/domain/estimate-year.js';
import { readFile } from '../../../src/ingest/read-file.js';
import { describeWithShared, shared, sharedTable } from '../../support/shared.js';
import { links } from './files.js';

const NOT_HUMAN = 'not human';

/** Format, rows, and skipped rows by reason. */
const RAW = {
  'ctd/CTD_curated_genes_diseases.csv': ['ctd-genes', 35396, {}],
  'disease-ontology/doid_2024-01-31.obo.gz': ['obo', 13982, {}],
  'disgenet/curated_gene_disease_associations_v3.txt.gz': ['disgenet3', 26522, {}],
  'drug/ncdr_curated_mirna_drug_resistance.csv': ['ncdr', 5661, { 'missing name': 163, [NOT_HUMAN]: 6 }],
  'drugcentral/drug.target.interaction.tsv.gz': [
    'drugcentral-interactions',
    16702,
    { [NOT_HUMAN]: 4375, 'missing name': 110 },
  ],
  'drugcentral/drug_indication.tsv': ['drugcentral-indications', 12175, {}],
  'drugcentral/drug_target.tsv': ['drugcentral-targets', 2373, { [NOT_HUMAN]: 272 }],
  'gene-ontology/GO_annotations-9606-direct-allev_2015.tsv': [
    'go-annotations',
    15755,
    { 'not a biological process': 15755 - 10597 },
  ],
  'generif-do/do_rif.human.txt.gz': ['generif', 88343, {}],
  'generif-do/doaf.tsv': ['doaf', 50863, {}],
  'hgnc/hgnc_complete_set_2018-11.txt.gz': ['hgnc', 42741, {}],
  'hmdd/hmdd_v2.0_alldata.xlsx': ['hmdd2', 10381, {}],
  'hmdd/hmdd_v3.2_alldata.xlsx': ['hmdd3', 35547, {}],
  'jensen-diseases/human_disease_knowledge_filtered_2024.tsv': ['diseases', 7608, {}],
  'lnc2cancer/lnc2cancer_v3.0_lncRNA.xlsx': ['lnc2cancer', 9254, {}],
  'lncrnadisease/lncrnadisease_v2.0_experimental_lncRNA.xlsx': [
    'lncrnadisease',
    10564,
    { [NOT_HUMAN]: 10564 - 10002 },
  ],
  'menche/DataS1_interactome_rmslpe.tsv': ['gene-network', 138427, {}],
  'mirbase/aliases.txt': ['mirbase-aliases', 88831, { [NOT_HUMAN]: 88831 - 4729 }],
  'mirbase/miFam.dat': ['mirbase-families', 1983, { [NOT_HUMAN]: 1394 }],
  'mirtarbase/mirtarbase_strong_evidence_SE_WR.csv': [
    'mirtarbase',
    13866,
    { [NOT_HUMAN]: 13866 - 11177, 'non-functional interaction': 416 },
  ],
  'ncbi-gene/Homo_sapiens.gene_info_2021.gz': ['ncbi-gene', 63354, { [NOT_HUMAN]: 73, 'not a gene': 6055 }],
  'pharmacotherapydb/indications.tsv': ['pharmacotherapydb', 1388, { 'not an indication': 243 }],
  'starbase/starbase_v3_hg19_mirna_lncrna_clip.tsv': ['starbase', 10605, {}],
};

describeWithShared('the reference files', () => {
  it.each([
    ['paper/gene-gene.tsv.gz', 469561, 469561],
    ['paper/gene-disease.tsv.gz', 100590, 100590],
    ['paper/lncrna-disease.tsv.gz', 8805, 5694],
    ['paper/mirna-disease.tsv.gz', 7826, 4777],
    ['paper/drug-disease.tsv.gz', 23691, 23691],
    ['paper/drug-gene.tsv', 2909, 2909],
    ['benchmarks/lnc2cancer-core.tsv', 1398, 1398],
    ['benchmarks/hmdd-train.tsv', 8545, 5425],
    ['benchmarks/hmdd-test.tsv', 8546, 8546],
  ])('%s has %i claims and %i links', async (path, claims, pairs) => {
    const all = links(await readFile(shared(`data/${path}`)));
    expect([all.length, new Set(all).size]).toEqual([claims, pairs]);
  });

  it("has the paper's ontology", async () => {
    const { dictionary } = await readFile(shared('data/paper/doid.obo'));
    const live = dictionary?.type === 'ontology' ? dictionary.terms.filter(({ obsolete }) => !obsolete) : [];
    expect([live.length, live.flatMap(({ parents }) => parents).length]).toEqual([6920, 7124]);
  });

  it.each(Object.entries(RAW))('accounts for every row of %s', async (path, expected) => {
    const { format, rows, skipped, checksum, lines, dictionary } = await readFile(shared(`data/raw/${path}`));
    const counts = {};
    for (const { reason } of skipped) counts[reason] = (counts[reason] ?? 0) + 1;
    expect([format, rows, counts]).toEqual(expected);
    expect(dictionary ? Object.values(dictionary).find(Array.isArray)?.length : new Set(lines).size).toBe(
      rows - skipped.length,
    );
    expect(checksum).toBe(sharedTable('data/raw/MANIFEST.tsv').find(({ file }) => file === path)?.sha256);
  });

  it("estimates from the PMID the year that Lnc2Cancer's papers state", () => {
    const papers = new Map(
      sharedTable('data/paper/lncrna-disease.tsv.gz').map(({ pmid, year }) => [+pmid, +year]),
    );
    const errors = [...papers].map(([pmid, year]) => Math.abs(estimateYear(pmid) - year));
    const share = (most: number) => errors.filter((error) => error <= most).length / errors.length;

    expect(share(0)).toBeGreaterThan(0.85);
    expect(share(1)).toBeGreaterThan(0.99);
  });
});
