import type { Mention, StoredClaim } from '../../../src/domain/claim.js';
import type { Dictionary, GeneRecord, Mapping, OntologyTerm } from '../../../src/domain/dictionary.js';
import type { EntityKind } from '../../../src/domain/kind.js';
import { type ClaimType, LINK_ENDS } from '../../../src/domain/link-type.js';
import { Authority } from '../../../src/naming/authority.js';
import { Catalogue } from '../../../src/naming/catalogue.js';
import { project } from '../../../src/naming/project.js';

// Model-written miniatures of the dictionaries. Ids from 900000 up are invented.

export const term = (id: string, name: string, more: Partial<OntologyTerm> = {}): OntologyTerm => ({
  id: `DOID:${id}`,
  name,
  exactSynonyms: [],
  otherSynonyms: [],
  xrefs: [],
  altIds: [],
  parents: id === '4' ? [] : ['DOID:4'],
  obsolete: false,
  replacedBy: [],
  ...more,
});

const CANCER = { parents: ['DOID:162'] };
const BENIGN = { parents: ['DOID:0060072'] };

export const ONTOLOGY: Dictionary = {
  type: 'ontology',
  release: '2024-01-31',
  terms: [
    term('4', 'disease', { xrefs: ['UMLS:C0012634'] }),
    term('162', 'cancer'),
    term('0060072', 'benign neoplasm'),
    term('219', 'colon cancer', CANCER),
    term('235', 'colonic benign neoplasm', { ...BENIGN, exactSynonyms: ['colon neoplasm'] }),
    term('1324', 'lung cancer', CANCER),
    term('3683', 'lung benign neoplasm', { ...BENIGN, xrefs: ['MESH:D008175'] }),
    term('1993', 'rectum cancer', CANCER),
    term('1984', 'rectal neoplasm', BENIGN),
    term('1612', 'breast cancer', {
      ...CANCER,
      xrefs: ['MESH:D001943', 'OMIM:114480'],
      altIds: ['DOID:1648'],
    }),
    term('3459', 'breast carcinoma', { parents: ['DOID:1612'], xrefs: ['MESH:D001943'] }),
    term('684', 'hepatocellular carcinoma', { ...CANCER, exactSynonyms: ['hepatoma'], altIds: ['DOID:219'] }),
    term('3969', 'thyroid gland papillary carcinoma', CANCER),
    term('3070', 'high grade glioma', CANCER),
    term('900001', 'malignant giant cell tumor', CANCER),
    term('9119', 'acute myeloid leukemia', CANCER),
    term('8778', "Crohn's disease"),
    term('12894', "Sjogren's syndrome"),
    term('9352', 'type 2 diabetes mellitus', { exactSynonyms: ['insulin resistance'] }),
    term('900002', 'maturity-onset diabetes', { exactSynonyms: ['diabetes mellitus type 2'] }),
    term('2797', 'idiopathic interstitial pneumonia'),
    term('0050156', 'idiopathic pulmonary fibrosis'),
    term('10652', "Alzheimer's disease", { exactSynonyms: ['AD'], xrefs: ['MESH:D900000'] }),
    term('3310', 'atopic dermatitis', { exactSynonyms: ['AD'], xrefs: ['MESH:D900000'] }),
    term('1648', 'obsolete primary breast cancer', { obsolete: true }),
    term('900003', 'obsolete liver cell tumor', { obsolete: true, replacedBy: ['DOID:900004'] }),
    term('900004', 'obsolete liver cell cancer', { obsolete: true, replacedBy: ['DOID:684'] }),
    term('900005', 'obsolete bowel cancer', { obsolete: true, replacedBy: ['DOID:219', 'DOID:1993'] }),
    term('900006', 'obsolete wasting', { obsolete: true }),
    term('900007', 'obsolete atopic dermatitis', { obsolete: true }),
    term('8778', 'obsolete regional enteritis', { obsolete: true }),
  ],
};

export const gene = (
  ids: string,
  symbol: string,
  category: GeneRecord['category'],
  more: Partial<GeneRecord> = {},
): GeneRecord => ({
  ids: ids.split(' '),
  symbol,
  previousSymbols: [],
  aliases: [],
  category,
  biotype: category.toLowerCase(),
  ...more,
});

export const HGNC: Dictionary = {
  type: 'nomenclature',
  authority: 'HGNC',
  release: '2018-11-07',
  genes: [
    gene('HGNC:11998 NCBIGene:7157 ENSEMBL:ENSG00000141510', 'TP53', 'CODING', { aliases: ['p53'] }),
    gene('HGNC:5992 NCBIGene:3553', 'IL1B', 'CODING'),
    gene('HGNC:11200 NCBIGene:6659', 'SOX4', 'CODING'),
    gene('HGNC:11180 NCBIGene:6648', 'SOD2', 'CODING', { aliases: ['GClnc1', 'TWIN'] }),
    gene('HGNC:11281 NCBIGene:10011', 'SRA1', 'CODING', { aliases: ['TWIN', 'H19'] }),
    gene('HGNC:7729 NCBIGene:4735', 'SEPT2', 'CODING'),
    gene('HGNC:29665 NCBIGene:378938 ENSEMBL:ENSG00000251562', 'MALAT1', 'LNCRNA', { aliases: ['NEAT2'] }),
    gene('HGNC:34341', 'CDKN2B-AS1', 'LNCRNA', { previousSymbols: ['CDKN2BAS'], aliases: ['ANRIL'] }),
    gene('HGNC:4713 NCBIGene:283120', 'H19', 'LNCRNA'),
    gene('HGNC:14607 NCBIGene:257000', 'TINCR', 'LNCRNA'),
    gene('HGNC:9589 NCBIGene:11191', 'PTENP1', 'PSEUDOGENE'),
    gene('HGNC:37078', 'CRNDE', 'UNTYPED'),
    gene('HGNC:31586 NCBIGene:406991', 'MIR21', 'MIRNA'),
    gene('HGNC:900001', 'GONE1', 'WITHDRAWN'),
  ],
};

export const NCBI: Dictionary = {
  type: 'nomenclature',
  authority: 'NCBIGene',
  release: '2021-07-11',
  genes: [
    gene('NCBIGene:4735 HGNC:7729', 'SEPTIN2', 'CODING'),
    gene('NCBIGene:257000 HGNC:14607', 'TINCR', 'CODING'),
    gene('NCBIGene:900002', 'NOVEL1', 'LNCRNA'),
  ],
};

export const MIRBASE: Dictionary = {
  type: 'mirnaAliases',
  entries: Object.entries({
    MI0000077: 'hsa-mir-21',
    MIMAT0000076: 'hsa-miR-21 hsa-miR-21-5p',
    MI0000070: 'hsa-mir-16-1',
    MI0000115: 'hsa-mir-16-2',
    MI0000087: 'hsa-mir-29 hsa-mir-29a',
    MI0000105: 'hsa-mir-29b-1',
    MI0000443: 'hsa-mir-124a-1 hsa-mir-124-1',
  }).map(([accession, names]) => ({ accession, names: names.split(' ') })),
};

export const FAMILIES: Dictionary = {
  type: 'mirnaFamilies',
  families: [{ accession: 'MIPF0000006', name: 'mir-15', members: ['hsa-mir-16-1', 'mmu-mir-21a'] }],
};

export const DICTIONARIES = [ONTOLOGY, HGNC, NCBI, MIRBASE, FAMILIES];

export const mapping = (kind: EntityKind, name: string, target: string, approximate = false): Mapping => ({
  kind,
  name,
  target,
  approximate,
});

export const mappings = (...entries: Mapping[]): Dictionary => ({ type: 'mappings', mappings: entries });

/** "name|id|id" */
export function mention(written: string): Mention {
  const [name, ...ids] = written.split('|');
  return { name, ids };
}

export function claim(
  type: ClaimType,
  subject: string,
  object: string,
  more: Partial<StoredClaim> = {},
): StoredClaim {
  const id = [type, subject, object, JSON.stringify(more)].join(' ');
  return { id, source: 'lab', type, subject: mention(subject), object: mention(object), ...more };
}

export function graph(claims: StoredClaim[], dictionaries = DICTIONARIES, shipped: Mapping[] = []) {
  const authority = new Authority(dictionaries, shipped);
  const projection = project(authority, claims, []);
  return { ...projection, catalogue: new Catalogue(projection.entities, () => authority) };
}

/** A claim with this mention at one end, and nothing remarkable at the other. */
export function claimOn(kind: EntityKind, written: string): StoredClaim {
  if (kind === 'DISEASE') return claim('DRUG_DISEASE', 'aspirin', written);
  return claim(`${kind}_DISEASE` as ClaimType, written, 'DOID:162');
}

/** The id that a lone mention becomes, or the reason why it is skipped. */
export function becomes(
  kind: EntityKind,
  written: string,
  dictionaries = DICTIONARIES,
  shipped: Mapping[] = [],
) {
  const lone = claimOn(kind, written);
  const { links, skipReason } = graph([lone], dictionaries, shipped);
  const [link] = Object.entries(links).flatMap(([type, each]) => (type === 'IS_A' ? [] : each));
  return skipReason(lone) ?? (LINK_ENDS[lone.type][0] === kind ? link.subject : link.object);
}
