import { tsv } from './files.js';

/** Invented rows in each database's layout, with what they must give. */
export interface Sample {
  title: string;
  format: string;
  text: string;
  links: string[];
  skipped?: string[];
  /** Part of each claim, from the first on. */
  evidence?: object[];
}

const humanNet1 = (a: number, b: number, score: number) =>
  [a, b, ...Array(20).fill('NA'), 0.9, score].join('¦');
const gaf = (gene: string, qualifier: string, aspect: string, taxon: string) =>
  `UniProtKB¦P1¦${gene}¦${qualifier}¦GO:0006915¦PMID:1¦IDA¦¦${aspect}¦a protein¦¦protein¦${taxon}¦20200101¦UniProt¦¦`;
const STARBASE = 'miRNAid¦miRNAname¦geneID¦geneName¦geneType¦chromosome¦clipExpNum';
const MIRTARBASE = (entrez: string) =>
  `miRTarBase ID¦miRNA¦Species (miRNA)¦Target Gene¦Target Gene (${entrez})¦Species (Target Gene)¦Experiments¦Support Type¦References (PMID)`;

export const SAMPLES: Sample[] = [
  {
    title: 'Lnc2Cancer 3',
    format: 'lnc2cancer',
    text: tsv(
      'name¦cancer type¦methods¦sample¦regulated¦function description¦pubmed id¦year¦title',
      'LNC1¦eye cancer¦qPCR¦tissue¦up-Regulated¦It rose.¦20000001¦2010¦A title',
      'LNC2¦eye cancer¦qPCR¦tissue¦differential expression¦It moved.¦20000002¦2910¦A title',
      'circLNC3¦eye cancer¦qPCR¦tissue¦NA¦It is round.¦20000003¦2010¦A title',
    ),
    links: ['LNC1 > eye cancer', 'LNC2 > eye cancer'],
    skipped: ['4: circRNA'],
    evidence: [
      {
        type: 'LNCRNA_DISEASE',
        pmid: 20000001,
        year: 2010,
        direction: 'UP',
        method: 'qPCR',
        sentence: 'It rose.',
      },
    ],
  },
  {
    title: 'Lnc2Cancer with longer titles',
    format: 'lnc2cancer',
    text: tsv(
      'LncRNA name¦Ensembl ID¦Cancer name¦Methods¦Expression pattern¦Function description¦PubMed ID',
      'LNC1¦ENSG00000000001.4¦eye cancer¦qPCR¦down-regulated¦It fell.¦20000001',
    ),
    links: ['LNC1 ENSEMBL:ENSG00000000001 > eye cancer'],
    evidence: [{ direction: 'DOWN' }],
  },
  {
    title: 'LncRNADisease 3',
    format: 'lncrnadisease',
    text: tsv(
      'ncRNA Symbol¦ncRNA Category¦Species¦Disease Name¦Sample¦Dysfunction Pattern¦Validated Method//Prediction Method¦Description¦Causality¦PubMed ID',
      'LNC1¦LncRNA¦Homo sapiens¦Gout¦N/A¦Expression [high expression]¦qPCR//ChIP¦It rose.¦Yes¦20000001',
      'Lnc1¦LncRNA¦Mus musculus¦Gout¦N/A¦N/A¦qPCR¦It rose.¦No¦20000001',
      'ROUND1¦CircRNA¦Homo sapiens¦Gout¦N/A¦N/A¦qPCR¦It rose.¦No¦20000001',
      'LNC2¦LncRNA¦Homo sapiens¦Gout¦N/A¦N/A¦LRLSLDA¦N/A¦No¦N/A',
    ),
    links: ['LNC1 > Gout'],
    skipped: ['3: not human', '4: circRNA', '5: predicted, not observed'],
    evidence: [{ direction: 'UP', method: 'qPCR, ChIP' }],
  },
  {
    title: 'HMDD 2',
    format: 'hmdd2',
    text: tsv('1¦hsa-mir-1¦Gout¦20000001¦It rose.', '2¦hsa-let-7a-1¦Arthritis, Gouty¦20000002¦'),
    links: ['hsa-mir-1 > Gout', 'hsa-let-7a-1 > Arthritis, Gouty'],
    evidence: [{ type: 'MIRNA_DISEASE', pmid: 20000001, sentence: 'It rose.' }],
  },
  {
    title: 'HMDD 3',
    format: 'hmdd3',
    text: tsv(
      'category¦mir¦disease¦pmid¦description',
      'tissue_expression_down¦hsa-mir-1¦Gout¦20000001¦It fell.',
      'other¦ebv-mir-BART1¦Gout¦20000001¦',
    ),
    links: ['hsa-mir-1 > Gout'],
    skipped: ['3: not human'],
    evidence: [{ direction: 'DOWN', method: 'tissue_expression_down' }],
  },
  {
    title: 'HMDD 4',
    format: 'hmdd4',
    text: tsv(
      'code¦PMID¦miRNA¦disease¦description',
      'circulation_biomarker_diagnosis_up¦20000001¦hsa-mir-1¦Gout¦It rose.',
    ),
    links: ['hsa-mir-1 > Gout'],
    evidence: [{ direction: 'UP', pmid: 20000001 }],
  },
  {
    title: "CTD's genes, with its preamble",
    format: 'ctd-genes',
    text: tsv(
      '# The Comparative Toxicogenomics Database, "CTD"',
      '# Fields:',
      '# GeneSymbol¦GeneID¦DiseaseName¦DiseaseID¦DirectEvidence¦InferenceChemicalName¦InferenceScore¦OmimIDs¦PubMedIDs',
      '#',
      'GENE1¦11¦Gout¦MESH:D000001¦¦Caffeine¦4.5¦¦20000001',
      'GENE2¦12¦Gout¦MESH:D000001¦marker/mechanism¦¦¦100001¦20000001|20000002',
    ),
    links: Array(2).fill('GENE2 NCBIGene:12 > Gout MESH:D000001'),
    skipped: ['5: inferred, not curated'],
    evidence: [{ pmid: 20000001 }, { pmid: 20000002 }],
  },
  {
    title: "CTD's chemicals",
    format: 'ctd-chemicals',
    text: tsv(
      'ChemicalName¦ChemicalID¦CasRN¦DiseaseName¦DiseaseID¦DirectEvidence¦InferenceGeneSymbol¦InferenceScore¦OmimIDs¦PubMedIDs',
      'Curol¦C000001¦¦Gout¦MESH:D000001¦therapeutic¦¦¦¦20000001',
      'Harmol¦C000002¦¦Gout¦MESH:D000001¦marker/mechanism¦¦¦¦20000001',
      'Maybol¦C000003¦¦Gout¦MESH:D000001¦¦GENE1¦3.1¦¦20000001',
    ),
    links: ['Curol MESH:C000001 > Gout MESH:D000001'],
    skipped: ['3: not an indication', '4: inferred, not curated'],
  },
  {
    title: 'DisGeNET 3',
    format: 'disgenet3',
    text: tsv(
      'geneId¦geneSymbol¦geneName¦diseaseId¦diseaseName¦score¦NumberOfPubmeds¦associationType¦source',
      '11¦GENE1¦a gene, first¦umls:C0000001¦Gout¦0.3¦2¦Biomarker¦BeFree, UNIPROT',
    ),
    links: ['GENE1 NCBIGene:11 > Gout UMLS:C0000001'],
  },
  {
    title: 'DisGeNET 7',
    format: 'disgenet',
    text: tsv(
      'geneId¦geneSymbol¦DSI¦DPI¦diseaseId¦diseaseName¦diseaseType¦diseaseSemanticType¦score¦YearInitial¦pmid¦source',
      '11¦GENE1¦0.7¦0.5¦C0000001¦Gout¦disease¦Disease or Syndrome¦0.01¦2001¦20000001¦BEFREE;LHGDN',
      '12¦GENE2¦0.7¦0.5¦C0000001¦Gout¦disease¦Disease or Syndrome¦0.2¦2001¦20000001¦MGD;RGD',
    ),
    links: ['GENE1 NCBIGene:11 > Gout UMLS:C0000001'],
    skipped: ['3: not human'],
    evidence: [{ textMined: true, pmid: 20000001 }],
  },
  {
    title: "DISEASES' knowledge and experiments",
    format: 'diseases',
    text: tsv(
      'ENSP00000000001¦GENE1¦DOID:1¦Gout¦MedlinePlus¦CURATED¦5',
      'ENSP00000000002¦GENE2¦DOID:1¦Gout¦TIGA¦MeanRankScore = 80¦1.5',
    ),
    links: ['GENE1 > Gout DOID:1', 'GENE2 > Gout DOID:1'],
    evidence: [{ method: 'MedlinePlus' }, { method: 'TIGA' }],
  },
  {
    title: "DISEASES' text mining",
    format: 'diseases-text-mining',
    text: tsv('ENSP00000000001¦GENE1¦DOID:1¦Gout¦4.2¦2.1¦https://example.org/abstracts'),
    links: ['GENE1 > Gout DOID:1'],
    evidence: [{ textMined: true }],
  },
  {
    title: 'GeneRIF',
    format: 'generif',
    text: tsv('11¦It matters in gout.¦20000001¦C0000001¦DOID:1¦in gout¦900'),
    links: ['NCBIGene:11 > DOID:1 UMLS:C0000001'],
    evidence: [{ textMined: true, sentence: 'It matters in gout.' }],
  },
  {
    title: 'DOAF',
    format: 'doaf',
    text: tsv('doid_code¦doid_name¦GeneID¦Symbol¦count', 'DOID:1¦gout¦11¦GENE1¦3'),
    links: ['GENE1 NCBIGene:11 > gout DOID:1'],
    evidence: [{ textMined: true }],
  },
  {
    title: "DrugCentral's indications",
    format: 'drugcentral-indications',
    text: tsv('DRUG_ID¦DRUG_NAME¦INDICATION_FDB¦UMLS_CUI¦SNOMEDCT_CUI¦DOID', '7¦curol¦Gout¦C0000001¦5¦'),
    links: ['curol DRUGCENTRAL:7 > Gout UMLS:C0000001'],
  },
  {
    title: "DrugCentral's targets",
    format: 'drugcentral-targets',
    text: tsv(
      'DRUG_ID¦CHEMBL_ID¦DRUG_NAME¦TARGET_NAME¦TARGET_FAMILY¦GENE¦SWISSPROT¦ACTION_TYPE¦REFERENCE',
      '7¦CHEMBL7¦curol¦A channel¦Ion channel¦GENE1|GENE2¦ONE_HUMAN|TWO_HUMAN¦BLOCKER¦http://www.ncbi.nlm.nih.gov/pubmed/20000001',
      '8¦¦germol¦A gyrase¦Enzyme¦gyrA¦GYRA_ECOLI¦INHIBITOR¦',
    ),
    links: ['curol CHEMBL:CHEMBL7 DRUGCENTRAL:7 > GENE1', 'curol CHEMBL:CHEMBL7 DRUGCENTRAL:7 > GENE2'],
    skipped: ['3: not human'],
    evidence: [{ effect: 'MECHANISM', complex: true, action: 'blocker', pmid: 20000001 }],
  },
  {
    title: "DrugCentral's interactions",
    format: 'drugcentral-interactions',
    text: tsv(
      'DRUG_NAME¦STRUCT_ID¦GENE¦ACT_TYPE¦MOA¦ACTION_TYPE¦ORGANISM',
      'curol¦7¦GENE1¦Ki¦1¦AGONIST¦Homo sapiens',
      'curol¦7¦GENE2¦IC50¦¦¦Homo sapiens',
      'curol¦7¦pol¦Ki¦1¦¦Human immunodeficiency virus 1',
    ),
    links: ['curol DRUGCENTRAL:7 > GENE1', 'curol DRUGCENTRAL:7 > GENE2'],
    skipped: ['4: not human'],
    evidence: [{ effect: 'MECHANISM' }, { effect: 'BINDING' }],
  },
  {
    title: 'PharmacotherapyDB',
    format: 'pharmacotherapydb',
    text: tsv(
      'doid_id¦drugbank_id¦disease¦drug¦category¦n_curators',
      'DOID:1¦DB00001¦gout¦Curol¦DM¦2',
      'DOID:1¦DB00002¦gout¦Easol¦SYM¦2',
      'DOID:1¦DB00003¦gout¦Nullol¦NOT¦3',
    ),
    links: ['Curol DRUGBANK:DB00001 > gout DOID:1', 'Easol DRUGBANK:DB00002 > gout DOID:1'],
    skipped: ['4: not an indication'],
    evidence: [{ effect: 'DISEASE_MODIFYING' }, { effect: 'SYMPTOMATIC' }],
  },
  {
    title: 'miRTarBase 7',
    format: 'mirtarbase',
    text: tsv(
      MIRTARBASE('Entrez Gene ID'),
      'MIRT1¦hsa-miR-1-3p¦Homo sapiens¦GENE1¦11¦Homo sapiens¦Western blot¦Functional MTI¦20000001',
      'MIRT2¦hsa-miR-1-3p¦Homo sapiens¦Gene1¦91¦Mus musculus¦Western blot¦Functional MTI¦20000001',
      'MIRT3¦hsa-miR-1-3p¦Homo sapiens¦GENE2¦12¦Homo sapiens¦Western blot¦Non-Functional MTI¦20000001',
    ),
    links: ['hsa-miR-1-3p > GENE1 NCBIGene:11'],
    skipped: ['3: not human', '4: non-functional interaction'],
  },
  {
    title: 'miRTarBase with species codes and floats',
    format: 'mirtarbase',
    text: tsv(
      MIRTARBASE('Entrez ID'),
      'MIRT1¦hsa-miR-1-3p¦hsa¦GENE1¦11.0¦hsa¦Western blot¦Functional MTI¦20000001.0',
    ),
    links: ['hsa-miR-1-3p > GENE1 NCBIGene:11'],
    evidence: [{ type: 'MIRNA_GENE', pmid: 20000001 }],
  },
  {
    title: "starBase's lncRNAs",
    format: 'starbase',
    text: tsv('#please cite:', STARBASE, 'MIMAT0000001¦hsa-miR-1-3p¦ENSG00000000001¦LNC1¦lincRNA¦chr1¦3'),
    links: ['LNC1 ENSEMBL:ENSG00000000001 > hsa-miR-1-3p MIRBASE:MIMAT0000001'],
    evidence: [{ type: 'LNCRNA_MIRNA' }],
  },
  {
    title: "starBase's mRNAs",
    format: 'starbase-genes',
    text: tsv(STARBASE, 'MIMAT0000001¦hsa-miR-1-3p¦ENSG00000000002¦GENE1¦protein_coding¦chr1¦3'),
    links: ['hsa-miR-1-3p MIRBASE:MIMAT0000001 > GENE1 ENSEMBL:ENSG00000000002'],
    evidence: [{ type: 'MIRNA_GENE' }],
  },
  {
    title: 'ncDR',
    format: 'ncdr',
    text: tsv(
      'PMID¦miRNA_ID¦miRBase_acc¦Drug¦miRNA_expression¦Drug_effect¦Target_gene¦Regulation¦Disease',
      '20000001¦hsa-mir-1¦MI0000001¦Curol¦DOWN¦Resistant¦GENE1¦up¦gout',
      '20000001¦¦¦Curol¦UP¦Sensitive¦¦¦gout',
    ),
    links: ['hsa-mir-1 MIRBASE:MI0000001 > Curol'],
    skipped: ['3: missing name'],
    evidence: [{ type: 'MIRNA_DRUG', direction: 'DOWN', effect: 'RESISTANT' }],
  },
  {
    title: 'GO annotations by term',
    format: 'go-annotations',
    text: tsv(
      'go_id¦go_name¦go_domain¦tax_id¦gene_ids¦gene_symbols',
      'GO:0000001¦growing¦biological_process¦9606¦11|12¦GENE1|GENE2',
      'GO:0000002¦binding¦molecular_function¦9606¦11¦GENE1',
    ),
    links: ['GENE1 NCBIGene:11 > growing GO:0000001 1', 'GENE2 NCBIGene:12 > growing GO:0000001 1'],
    skipped: ['3: not a biological process'],
  },
  {
    title: 'gene2go',
    format: 'go-annotations',
    text: tsv(
      '#tax_id¦GeneID¦GO_ID¦Evidence¦Qualifier¦GO_term¦PubMed¦Category',
      '9606¦11¦GO:0000001¦IDA¦involved_in¦growing¦-¦Process',
      '10090¦91¦GO:0000001¦IDA¦-¦growing¦-¦Process',
    ),
    links: ['NCBIGene:11 > growing GO:0000001 1'],
    skipped: ['3: not human'],
  },
  {
    title: 'GAF',
    format: 'go-annotations',
    text: tsv(
      '!gaf-version: 2.2',
      gaf('GENE1', 'involved_in', 'P', 'taxon:9606'),
      gaf('GENE2', 'NOT|involved_in', 'P', 'taxon:9606'),
      gaf('Gene3', '', 'P', 'taxon:10090|taxon:9606'),
    ),
    links: ['GENE1 > GO:0006915 1'],
    skipped: ['3: negated annotation', '4: not human'],
  },
  {
    title: 'HumanNet 1',
    format: 'humannet',
    text: tsv(humanNet1(11, 12, 3.25)),
    links: ['NCBIGene:11 > NCBIGene:12 3.25'],
  },
  {
    title: 'HumanNet 2',
    format: 'humannet',
    text: tsv('#EntrezGeneID1¦EntrezGeneID2¦LLS', '11¦12¦3.25'),
    links: ['NCBIGene:11 > NCBIGene:12 3.25'],
  },
  {
    title: 'HumanNet 3',
    format: 'gene-network',
    text: tsv('11¦12¦3.25', '11¦11¦2', '12¦13¦0'),
    links: ['NCBIGene:11 > NCBIGene:12 3.25'],
    skipped: ['2: self-loop', '3: marked as no link'],
  },
  {
    title: 'bare pairs of symbols',
    format: 'gene-network',
    text: tsv('TP53¦MDM2', 'MDM2¦C1orf43'),
    links: ['TP53 > MDM2 1', 'MDM2 > C1orf43 1'],
  },
  {
    title: 'a matrix',
    format: 'matrix',
    text: tsv('¦hsa-mir-1¦hsa-mir-2', 'eye cancer¦1¦1', 'gout¦0¦0', 'glioma¦0¦1'),
    links: ['hsa-mir-1 > eye cancer', 'hsa-mir-2 > eye cancer', 'hsa-mir-2 > glioma'],
    skipped: ['3: marked as no link'],
    evidence: [{ type: 'MIRNA_DISEASE' }],
  },
];
