import { maxIndex } from 'd3-array';
import type { DiseaseSpace } from './disease-space.js';

/** A user's gene list against every disease. The rows are over `data.diseases`, with NaN where undefined. */
export interface GeneListSimilarity {
  informationFlow: Float64Array;
  /** The term whose place in the ontology the list takes; -1 where it has no flow to any. */
  anchor: number;
  infDisSim: Float64Array;
}

/**
 * InfDisSim needs a term, and a list has none. It borrows the one to which it has the most flow, so a list of
 * just a disease's genes gets that disease's InfDisSim. Of terms with the same genes, the deepest is taken.
 */
export function geneListSimilarity(space: DiseaseSpace, informationFlow: Float64Array): GeneListSimilarity {
  const toTerms = informationFlow.map((flow, disease) => (flow > 0 && space.isTerm(disease) ? flow : NaN));
  const most = toTerms[maxIndex(toTerms)];
  const depths = toTerms.map((flow, term) => (flow === most ? space.ontology.ancestors(term).length : NaN));
  const anchor = maxIndex(depths);
  return { informationFlow, anchor, infDisSim: space.scaleByGeneCounts(anchor, informationFlow.slice()) };
}
