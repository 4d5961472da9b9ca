import type { TableFormat, TextFormat } from '../format.js';
import { ctdChemicals, ctdGenes } from './ctd.js';
import { disGeNet, disGeNet3 } from './disgenet.js';
import { drugCentralIndications, drugCentralInteractions, drugCentralTargets } from './drugcentral.js';
import { geneNetwork } from './gene-network.js';
import { doaf, geneRif } from './generif.js';
import { goAnnotations } from './go-annotations.js';
import { hgnc } from './hgnc.js';
import { hmdd2, hmdd3, hmdd4 } from './hmdd.js';
import { humanNet } from './humannet.js';
import { diseasesCurated, diseasesTextMining } from './jensen-diseases.js';
import { lnc2Cancer } from './lnc2cancer.js';
import { lncRnaDisease } from './lncrnadisease.js';
import { mappings } from './mappings.js';
import { mirbaseAliases, mirbaseFamilies } from './mirbase.js';
import { miRTarBase } from './mirtarbase.js';
import { ncbiGene } from './ncbi-gene.js';
import { ncDr } from './ncdr.js';
import { obo } from './obo.js';
import { pharmacotherapyDb } from './pharmacotherapydb.js';
import { plainLinks } from './plain-links.js';
import { starBaseGenes, starBaseLncRnas } from './starbase.js';

export const TEXT_FORMATS: TextFormat[] = [obo, mirbaseFamilies];

/** The first that fits a table reads it, so databases' own layouts come before the plain ones. */
export const TABLE_FORMATS: TableFormat[] = [
  hgnc,
  ncbiGene,
  mirbaseAliases,
  lnc2Cancer,
  lncRnaDisease,
  hmdd2,
  hmdd3,
  hmdd4,
  ctdGenes,
  ctdChemicals,
  disGeNet3,
  disGeNet,
  diseasesCurated,
  diseasesTextMining,
  geneRif,
  doaf,
  drugCentralIndications,
  drugCentralTargets,
  drugCentralInteractions,
  pharmacotherapyDb,
  miRTarBase,
  starBaseGenes,
  starBaseLncRnas,
  ncDr,
  goAnnotations,
  humanNet,
  mappings,
  ...plainLinks,
  geneNetwork,
];
