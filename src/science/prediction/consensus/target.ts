import { degree, neighbours } from '../../../domain/adjacency.js';
import { geneProfiles } from '../../similarity/gene-profiles.js';
import type { GeneProfiles } from '../../similarity/gene-profiles.js';
import type { Training } from '../training.js';
import type { Affinity } from './ingredients.js';

export type DiseaseKernel = Exclude<Affinity, 'SAME_PAPERS'>;

export type Likeness = Pick<GeneProfiles, 'row'>;

/** The gene-profile similarity of a close relative. */
const CLOSE_RELATIVE = 0.65;

/** The disease that RNAs are ranked for. */
export interface Target {
  /** Its index among the diseases with an RNA, and in the disease space; -1 where it has none. */
  column: number;
  node: number;
  known: Int32Array;
  /** How like it each other disease with an RNA is. About 1 is as like as a close relative. */
  kernels: Record<DiseaseKernel, Float64Array>;
}

/** Compares a disease with those that have an RNA, one row at a time. */
export class Targets {
  /** Where each disease with an RNA is in the space. */
  readonly nodes: Int32Array;
  private readonly columns: Map<string, number>;
  /** The squared information content of each term, by its number of subtypes. */
  private readonly specificity: Float64Array;
  private readonly termCount: number;
  private readonly lineages: Int32Array[];
  private readonly lineageLengths: number[];

  constructor(
    private readonly training: Training,
    private readonly likeness?: Likeness,
  ) {
    const { diseases, space } = training;
    this.nodes = Int32Array.from(diseases, (id) => space.indexOf(id));
    this.columns = new Map(diseases.map((id, column) => [id, column]));
    this.termCount = space.data.isTerm.reduce((count, isTerm) => count + isTerm, 0);
    this.specificity = new Float64Array(space.size);
    this.lineages = Array.from(this.nodes, (node) => this.lineage(node));
    this.lineageLengths = this.lineages.map((terms) => this.length(terms));
  }

  named(id: string): Target {
    const node = this.training.space.indexOf(id);
    return this.target(
      this.columns.get(id) ?? -1,
      node,
      (this.likeness ?? geneProfiles(this.training.space)).row(node, this.nodes),
    );
  }

  /** A disease that is known only by its similarity to each disease of the space. */
  similarTo(row: Float64Array): Target {
    const similarities = Float64Array.from(this.nodes, (node) => row[node] ?? NaN);
    return this.target(-1, -1, similarities);
  }

  private target(column: number, node: number, similarities: Float64Array): Target {
    const known = column < 0 ? new Int32Array() : neighbours(this.training.byDisease, column);
    const kernels = {
      SIMILAR_GENES: similarities.map((similarity) => cube(similarity / CLOSE_RELATIVE) || 0),
      NEARBY_TERMS: this.nearbyTerms(node),
      SHARED_RNAS: this.sharedRnas(known),
    };
    if (column >= 0) for (const kernel of Object.values(kernels)) kernel[column] = 0;
    return { column, node, known, kernels };
  }

  /** The cosine of two terms' ancestors, in which the specific ones weigh most. */
  private nearbyTerms(node: number): Float64Array {
    const own = this.lineage(node);
    const length = this.length(own);
    const isOwn = new Uint8Array(this.specificity.length);
    for (const term of own) isOwn[term] = 1;
    const kernel = new Float64Array(this.nodes.length);
    this.lineages.forEach((terms, column) => {
      let shared = 0;
      for (let at = 0; at < terms.length; at++) shared += isOwn[terms[at]] * this.specificity[terms[at]];
      if (shared > 0) kernel[column] = shared / (length * this.lineageLengths[column]);
    });
    return kernel;
  }

  /** The cosine of two diseases' RNAs, to the fourth power: famous RNAs give nearly all pairs a small one. */
  private sharedRnas(known: Int32Array): Float64Array {
    const { byRna, byDisease } = this.training;
    const shared = new Float64Array(this.nodes.length);
    for (const rna of known) {
      for (let at = byRna.offsets[rna]; at < byRna.offsets[rna + 1]; at++) shared[byRna.targets[at]]++;
    }
    return shared.map(
      (count, column) => count && 20 * ((count * count) / (known.length * degree(byDisease, column))) ** 2,
    );
  }

  /** A term and its ancestors, whose specificity it fills in. */
  private lineage(node: number): Int32Array {
    const { space } = this.training;
    const terms = space.isTerm(node) ? space.ontology.ancestors(node) : new Int32Array();
    for (const term of terms) {
      this.specificity[term] ||= Math.log(this.termCount / space.ontology.descendants(term).length) ** 2;
    }
    return terms;
  }

  private length(terms: Int32Array): number {
    return Math.sqrt(terms.reduce((sum, term) => sum + this.specificity[term], 0));
  }
}

function cube(value: number): number {
  return value * value * value;
}
