import { adjacency, weightedAdjacency } from '../../domain/adjacency.js';
import type { Adjacency, WeightedAdjacency } from '../../domain/adjacency.js';
import type { PackedLinks } from '../../domain/link.js';

/** All that disease similarity is computed from. It holds no RNA, so an RNA link never changes it. */
export interface DiseaseData {
  /** Every live term, and every local disease that has a gene, in order of id. */
  diseases: string[];
  isTerm: Uint8Array;
  parents: Adjacency;
  /** Coding genes with a disease or a network link, in order of id. */
  genes: string[];
  /** Each disease's direct genes. */
  diseaseGenes: Adjacency;
  /** Symmetric, divided by its largest weight, and without self-loops. */
  network: WeightedAdjacency;
  /** The chance that a walker takes another step; 0.85 where absent. */
  damping?: number;
}

interface Pair {
  subject: string;
  object: string;
}

export interface DiseaseLinks {
  terms: readonly string[];
  isA: readonly Pair[];
  geneDisease: readonly Pair[];
  network?: Pick<PackedLinks, 'ids' | 'subjects' | 'objects' | 'weights'>;
}

export function compileDiseaseData({ terms, isA, geneDisease, network }: DiseaseLinks): DiseaseData {
  const diseases = [...new Set([...terms, ...geneDisease.map((link) => link.object)])].sort();
  const genes = [...new Set([...(network?.ids ?? []), ...geneDisease.map((link) => link.subject)])].sort();
  const diseaseIndex = new Map(diseases.map((id, index) => [id, index]));
  const geneIndex = new Map(genes.map((id, index) => [id, index]));
  const isTerm = new Uint8Array(diseases.length);
  for (const term of terms) isTerm[diseaseIndex.get(term)!] = 1;
  return {
    diseases,
    isTerm,
    parents: adjacency(
      diseases.length,
      diseases.length,
      isA.map((link) => diseaseIndex.get(link.subject)!),
      isA.map((link) => diseaseIndex.get(link.object)!),
    ),
    genes,
    diseaseGenes: adjacency(
      diseases.length,
      genes.length,
      geneDisease.map((link) => diseaseIndex.get(link.object)!),
      geneDisease.map((link) => geneIndex.get(link.subject)!),
    ),
    network: compileNetwork(network, geneIndex),
  };
}

function compileNetwork(network: DiseaseLinks['network'], geneIndex: Map<string, number>): WeightedAdjacency {
  if (!network) return weightedAdjacency(geneIndex.size, geneIndex.size, [], []);
  const indexOf = network.ids.map((id) => geneIndex.get(id)!);
  const size = network.weights.length;
  const largest = network.weights.reduce((a, b) => Math.max(a, b), 0) || 1;
  const [from, to, weights] = [
    new Int32Array(2 * size),
    new Int32Array(2 * size),
    new Float64Array(2 * size),
  ];
  for (let i = 0; i < size; i++) {
    from[i] = to[size + i] = indexOf[network.subjects[i]];
    to[i] = from[size + i] = indexOf[network.objects[i]];
    weights[i] = weights[size + i] = network.weights[i] / largest;
  }
  return weightedAdjacency(geneIndex.size, geneIndex.size, from, to, weights);
}
