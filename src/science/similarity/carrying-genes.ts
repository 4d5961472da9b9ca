import { flowWeights } from '../flow/flow-weights.js';
import type { DiseaseSpace } from './disease-space.js';

export interface CarryingGene {
  /** An index into `data.genes`. */
  gene: number;
  /** Its part of the information flow. */
  value: number;
  /** Whether it is one of the genes that stand for the first, and for the second. */
  inA: boolean;
  inB: boolean;
}

/** The genes that carry the flow of two diseases, largest first. Their values add up to it; none where it is undefined. */
export function carryingGenes(space: DiseaseSpace, s: number, t: number): CarryingGene[] {
  const flow = space.informationFlow(s, t);
  return flow > 0
    ? carryingGenesOfSets(space, space.ontology.sourceGenes(s), space.ontology.sourceGenes(t), flow)
    : [];
}

/** The same for any two gene sets. The values are scaled, by less than the tolerance, to add up to the `flow` that was reported. */
export function carryingGenesOfSets(
  space: DiseaseSpace,
  a: Int32Array,
  b: Int32Array,
  flow: number,
): CarryingGene[] {
  const [first, second] = flowWeights(space.data, [a, b]);
  const [inA, inB] = [new Set(a), new Set(b)];
  const genes: CarryingGene[] = [];
  let total = 0;
  for (let gene = 0; gene < first.length; gene++) {
    const value = first[gene] * second[gene];
    if (value > 0) genes.push({ gene, value, inA: inA.has(gene), inB: inB.has(gene) });
    total += value;
  }
  for (const gene of genes) gene.value *= flow / total;
  return genes.sort((x, y) => y.value - x.value);
}
