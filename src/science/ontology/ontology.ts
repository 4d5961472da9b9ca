import { neighbours, stackRows, transpose } from '../../domain/adjacency.js';
import type { Adjacency, WeightedAdjacency } from '../../domain/adjacency.js';
import { ancestry } from './ancestry.js';

interface AnnotatedTerms {
  isTerm: Uint8Array;
  parents: Adjacency;
  diseaseGenes: Adjacency;
}

/**
 * The is_a hierarchy with its genes. G(t) is the genes of t and all its descendants. One root is assumed
 * above everything, so that any two terms have a common ancestor even in an ontology with several roots.
 */
export class Ontology {
  /** |G(t)| of every disease. */
  readonly geneCounts: Int32Array;
  /** |G(root)|: the genes of all terms. */
  readonly rootGeneCount: number;
  /** Each term's ancestors, weighted by the fewest steps up to them. */
  readonly above: WeightedAdjacency;
  private readonly below: Adjacency;
  private readonly seen: Uint8Array;

  constructor(private readonly data: AnnotatedTerms) {
    this.above = ancestry(data.parents);
    this.below = transpose(this.above);
    this.seen = new Uint8Array(data.diseaseGenes.columns);
    const diseases = Int32Array.from(data.isTerm.keys());
    this.geneCounts = diseases.map((disease) => this.union(this.descendants(disease)).length);
    this.rootGeneCount = this.union(diseases.filter((disease) => data.isTerm[disease])).length;
  }

  /** Ascending, and with the term itself. */
  ancestors(term: number): Int32Array {
    return neighbours(this.above, term);
  }

  /** Ascending, and with the term itself. */
  descendants(term: number): Int32Array {
    return neighbours(this.below, term);
  }

  /** G(t), ascending. */
  genes(term: number): Int32Array {
    return Int32Array.from(this.union(this.descendants(term))).sort();
  }

  /** The genes that stand for a disease: its direct ones, or else those of its descendants. */
  sourceGenes(disease: number): Int32Array {
    const direct = neighbours(this.data.diseaseGenes, disease);
    return direct.length > 0 || this.geneCounts[disease] === 0 ? direct : this.genes(disease);
  }

  /** `sourceGenes` of every disease. */
  sourceGeneSets(): Adjacency {
    const sets = Array.from(this.geneCounts, (_, disease) => this.sourceGenes(disease));
    return stackRows(sets, this.data.diseaseGenes.columns);
  }

  /** The most informative common ancestor: the one with the fewest genes. -1 where there is none. */
  mica(s: number, t: number): number {
    const { offsets, targets } = this.above;
    let best = -1;
    for (let i = offsets[s], j = offsets[t]; i < offsets[s + 1] && j < offsets[t + 1];) {
      const [a, b] = [targets[i], targets[j]];
      if (a === b && (best < 0 || this.geneCounts[a] < this.geneCounts[best])) best = a;
      if (a <= b) i++;
      if (b <= a) j++;
    }
    return best;
  }

  /** |G(MICA(s, t))|. */
  micaGeneCount(s: number, t: number): number {
    const mica = this.mica(s, t);
    return mica < 0 ? this.rootGeneCount : this.geneCounts[mica];
  }

  /** |G(MICA(s, t))| for every t. */
  micaGeneCounts(s: number): Int32Array {
    return this.fillMicaGeneCounts(new Int32Array(this.geneCounts.length), s, this.below);
  }

  /** The same for each of some terms, as a function of s. Its result is overwritten by the next. */
  micaGeneCountsAmong(terms: Int32Array): (s: number) => Int32Array {
    const lineages = Array.from(terms, (term) => this.ancestors(term));
    const below = transpose(stackRows(lineages, this.above.columns));
    const counts = new Int32Array(terms.length);
    return (s) => this.fillMicaGeneCounts(counts, s, below);
  }

  /** The information content of a term with this many genes. */
  informationContent(geneCount: number): number {
    return Math.log(this.rootGeneCount / geneCount);
  }

  private fillMicaGeneCounts(counts: Int32Array, s: number, { offsets, targets }: Adjacency): Int32Array {
    counts.fill(this.rootGeneCount);
    for (const ancestor of this.ancestors(s)) {
      const count = this.geneCounts[ancestor];
      if (count >= this.rootGeneCount) continue;
      for (let at = offsets[ancestor], end = offsets[ancestor + 1]; at < end; at++) {
        if (count < counts[targets[at]]) counts[targets[at]] = count;
      }
    }
    return counts;
  }

  private union(diseases: Int32Array): number[] {
    const { offsets, targets } = this.data.diseaseGenes;
    const genes: number[] = [];
    for (const disease of diseases) {
      for (let at = offsets[disease]; at < offsets[disease + 1]; at++) {
        if (!this.seen[targets[at]]) genes.push(targets[at]);
        this.seen[targets[at]] = 1;
      }
    }
    for (const gene of genes) this.seen[gene] = 0;
    return genes;
  }
}
