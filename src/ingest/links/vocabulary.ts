import type { EntityKind } from '../../domain/kind.js';

/** The fields that name one end of a link. */
export interface End {
  kind: EntityKind;
  /** The field of its name. */
  field: string;
  titles: string;
  /** Its id fields: their titles, and the vocabulary of a bare number in them. */
  ids: Record<string, [titles: string, numberPrefix?: string]>;
}

/** Each noun, alone and followed by the words that usually follow it in a title. */
const titles = (nouns: string, endings: string): string =>
  nouns
    .split('|')
    .flatMap((noun) => endings.split('|').map((ending) => `${noun} ${ending}`))
    .join('|');
const names = (nouns: string): string => titles(nouns, '|symbol|name|s');
const ids = (nouns: string): string => titles(nouns, '|id|ids|gene id|code|accession');

const GENE_IDS: End['ids'] = {
  entrez: [
    `${ids('entrez|ncbi gene|entrez gene')}|ncbi id|gene id|target gene entrez id|target gene entrez gene id`,
    'NCBIGene',
  ],
  hgnc: [ids('hgnc'), 'HGNC'],
  ensembl: [ids('ensembl|ensg')],
};

const GENE: End = {
  kind: 'GENE',
  field: 'gene',
  titles: `${names('gene')}|symbol|hgnc symbol|official symbol|protein|mrna`,
  ids: GENE_IDS,
};

export const ENDS = {
  GENE,
  /** A gene that a drug or a miRNA acts on. */
  TARGET: { ...GENE, titles: `${names('target gene')}|${GENE.titles}|target|targets|target symbol` },
  LNCRNA: {
    kind: 'LNCRNA',
    field: 'lncrna',
    titles: names('lncrna|lincrna|lnc|long non-coding rna'),
    ids: { lncrna_id: ['lncrna id'], ...GENE_IDS },
  },
  MIRNA: {
    kind: 'MIRNA',
    field: 'mirna',
    titles: names('mirna|microrna|mir|mature mirna'),
    ids: { mirna_id: [`mirna id|microrna id|mature mirna id|mirna accession|mirbase acc|${ids('mirbase')}`] },
  },
  DISEASE: {
    kind: 'DISEASE',
    field: 'disease',
    titles: `${names('disease')}|disease term|doid name|do name|${titles('cancer|tumor|tumour', '|type|name')}|${names('indication|disorder|phenotype')}`,
    ids: {
      doid: [`${ids('doid')}|do id|disease doid|disease ontology id`, 'DOID'],
      disease_id: ['disease id|disease identifier'],
      mesh: [`${ids('disease mesh|mesh')}`],
      omim: ['omim|omim id', 'OMIM'],
      umls: ['umls|umls id|umls cui|cui'],
    },
  },
  DRUG: {
    kind: 'DRUG',
    field: 'drug',
    titles: names('drug|chemical|compound|medication'),
    ids: {
      drugbank: [ids('drugbank')],
      chembl: [ids('chembl')],
      drug_id: ['drug id|chemical id|compound id'],
    },
  },
} satisfies Record<string, End>;

/** The fields of a claim's evidence, and of what would make a row no claim at all. */
export const EVIDENCE_COLUMNS = {
  pmid: 'pmid|pmids|pubmed id|pubmed ids|pubmed|references pmid|reference pmid|reference|references',
  year: 'year|publication year|pub year|year published|publication date',
  direction:
    'direction|regulation|regulated|expression pattern|expression|dysregulation|dysfunction pattern|change',
  method: 'method|methods|experiment|experiments|experimental method|detection method|validated method|assay',
  action: 'action|action type|mechanism of action',
  effect: 'effect|drug effect|relationship name|relationship|response',
  sentence: 'sentence|description|evidence sentence|function description|evidence|note|notes|comment',
  weight: 'weight|score|confidence',
  label: 'label|class|y|association|associated|is associated|known|link|linked|interaction|value',
  species: 'species|organism|tax id|taxon|taxon id|taxonomy id|ncbi tax id|organism id|species name',
  biotype: 'biotype|gene type|gene biotype|rna type|rna category|ncrna type|ncrna category|category|type',
};

/** The columns of an end, as a format lists them. */
export function endColumns({ field, titles, ids }: End): Record<string, string> {
  return {
    [field]: titles,
    ...Object.fromEntries(Object.entries(ids).map(([id, [idTitles]]) => [id, idTitles])),
  };
}
