import { neighbours, transpose } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';

/** The root of the weighted cosine between gene sets, which are ascending. NaN for an empty set. */
export class GeneOverlaps {
  private readonly setsOf: Adjacency;
  private readonly lengths: Float64Array;

  /** `weights` are the squares of each gene's entry in a set's vector. */
  constructor(
    readonly sets: Adjacency,
    private readonly weights: Float64Array,
  ) {
    this.setsOf = transpose(sets);
    this.lengths = new Float64Array(sets.rows).map((_, set) => this.length(neighbours(sets, set)));
  }

  between(s: number, t: number): number {
    const [genes, others] = [neighbours(this.sets, s), neighbours(this.sets, t)];
    let shared = 0;
    for (let i = 0, j = 0; i < genes.length && j < others.length;) {
      const order = genes[i] - others[j];
      if (order === 0) shared += this.weights[genes[i]];
      if (order <= 0) i++;
      if (order >= 0) j++;
    }
    return Math.sqrt(shared / (this.lengths[s] * this.lengths[t]));
  }

  withEachSet(genes: Int32Array): Float64Array {
    const { offsets, targets } = this.setsOf;
    const row = new Float64Array(this.sets.rows);
    for (const gene of genes) {
      const weight = this.weights[gene];
      for (let at = offsets[gene]; at < offsets[gene + 1]; at++) row[targets[at]] += weight;
    }
    const length = this.length(genes);
    for (let set = 0; set < row.length; set++) row[set] = Math.sqrt(row[set] / (length * this.lengths[set]));
    return row;
  }

  private length(genes: Int32Array): number {
    return Math.sqrt(genes.reduce((sum, gene) => sum + this.weights[gene], 0));
  }
}
