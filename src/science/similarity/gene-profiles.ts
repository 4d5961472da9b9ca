import { degree, neighbours, transpose } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';
import type { DiseaseSpace } from './disease-space.js';

const LANDMARKS = 256;
/** Caps a root cosine, or a landmark's overlap with itself would be most of its profile. */
const CAP = 0.55;
/** With this many genes, half of what a disease's profile says is taken for chance. */
const CHANCE_GENES = 5;

const built = new WeakMap<DiseaseSpace, GeneProfiles>();

/** The profiles of a space, which are built at their first use. */
export function geneProfiles(space: DiseaseSpace): GeneProfiles {
  if (!built.has(space)) built.set(space, new GeneProfiles(space));
  return built.get(space)!;
}

/**
 * A disease similarity that is not driven by study effort. Any two long gene lists overlap, so the overlap
 * says little. What does is with which other diseases each overlaps more than its size predicts: its profile,
 * over the landmarks, which are the diseases with the most genes. The similarity is the mean of the profiles'
 * cosine and the root of the gene sets' own, drawn towards 0 where genes are few. Common genes weigh less.
 */
export class GeneProfiles {
  private readonly genesOf: Adjacency;
  private readonly diseasesOf: Adjacency;
  private readonly landmarksOf: Adjacency;
  /** Each gene's squared inverse document frequency. */
  private readonly weights: Float64Array;
  private readonly lengths: Float64Array;
  private readonly landmarkLengths: Float64Array;
  /** Each landmark's share of the average disease's overlaps. */
  private readonly baseline: Float64Array;
  /** A row of unit length a disease. */
  private readonly profiles: Float32Array;

  constructor({ data, ontology, size }: DiseaseSpace) {
    const sets = data.diseases.map((_, disease) => ontology.sourceGenes(disease));
    const annotated = [...sets.keys()].filter((disease) => degree(data.diseaseGenes, disease) > 0);
    const direct = transpose(data.diseaseGenes);
    this.weights = Float64Array.from(
      data.genes,
      (_, gene) => Math.log((annotated.length + 1) / Math.max(1, degree(direct, gene))) ** 2,
    );
    this.genesOf = stack(sets, data.genes.length);
    this.diseasesOf = transpose(this.genesOf);
    this.lengths = Float64Array.from(sets, (genes) => this.length(genes));

    const landmarks = [...annotated].sort((a, b) => sets[b].length - sets[a].length).slice(0, LANDMARKS);
    const landmarkSets = landmarks.map((disease) => sets[disease]);
    this.landmarksOf = transpose(stack(landmarkSets, data.genes.length));
    this.landmarkLengths = Float64Array.from(landmarks, (disease) => this.lengths[disease]);

    const width = landmarks.length;
    this.profiles = new Float32Array(size * width);
    sets.forEach(
      (genes, disease) => genes.length && this.profiles.set(this.overlaps(genes), disease * width),
    );
    const totals = new Float64Array(width);
    for (const disease of annotated) {
      for (let at = 0; at < width; at++) totals[at] += this.profiles[disease * width + at];
    }
    const total = totals.reduce((sum, value) => sum + value, 0);
    this.baseline = totals.map((value) => value / total);
    sets.forEach((genes, disease) => genes.length && this.centre(this.profileOf(disease)));
  }

  /** From 0 to 1. NaN where either has no genes or is -1. */
  similarity(s: number, t: number): number {
    if (!this.hasGenes(s) || !this.hasGenes(t)) return NaN;
    if (s === t) return 1;
    const [genes, others] = [neighbours(this.genesOf, s), neighbours(this.genesOf, t)];
    let shared = 0;
    for (let i = 0, j = 0; i < genes.length && j < others.length;) {
      const order = genes[i] - others[j];
      if (order === 0) shared += this.weights[genes[i]];
      if (order <= 0) i++;
      if (order >= 0) j++;
    }
    return this.blend(genes.length, this.profileOf(s), t, shared / this.lengths[s]);
  }

  /** The similarity of s to each of `others`, by default every disease. To itself it is 1. */
  row(s: number, others: ArrayLike<number> = this.everyDisease()): Float64Array {
    if (!this.hasGenes(s)) return new Float64Array(others.length).fill(NaN);
    const row = this.compare(neighbours(this.genesOf, s), this.profileOf(s), others);
    for (let at = 0; at < others.length; at++) if (others[at] === s) row[at] = 1;
    return row;
  }

  /** The row of a user's own list of distinct genes, which are indices into `data.genes`. */
  rowOfGenes(genes: Int32Array): Float64Array {
    if (genes.length === 0) return this.row(-1);
    return this.compare(genes, this.centre(this.overlaps(genes)), this.everyDisease());
  }

  private compare(genes: Int32Array, profile: Float32Array, others: ArrayLike<number>): Float64Array {
    const shared = this.sharedWeight(genes, this.diseasesOf);
    const length = this.length(genes);
    const row = new Float64Array(others.length);
    for (let at = 0; at < row.length; at++) {
      const t = others[at];
      row[at] = this.hasGenes(t) ? this.blend(genes.length, profile, t, shared[t] / length) : NaN;
    }
    return row;
  }

  /** `projection` is the weight of the genes shared with t, over the length of the first set. */
  private blend(geneCount: number, profile: Float32Array, t: number, projection: number): number {
    // Diseases of different organs have opposite profiles, which is no evidence against the genes they share.
    const agreement = Math.max(0, dot(profile, this.profiles, t * profile.length));
    const trust = Math.sqrt(reliability(geneCount) * reliability(degree(this.genesOf, t)));
    return (trust * (agreement + Math.sqrt(projection / this.lengths[t]))) / 2;
  }

  private hasGenes(disease: number): boolean {
    return disease >= 0 && this.lengths[disease] > 0;
  }

  private overlaps(genes: Int32Array): Float32Array {
    const shared = this.sharedWeight(genes, this.landmarksOf);
    const length = this.length(genes);
    const overlaps = new Float32Array(shared.length);
    for (let at = 0; at < shared.length; at++) {
      overlaps[at] = Math.min(CAP, Math.sqrt(shared[at] / (length * this.landmarkLengths[at])));
    }
    return overlaps;
  }

  /** Takes away, in place, what an average disease with as much overlap in all would have. */
  private centre(overlaps: Float32Array): Float32Array {
    let [total, squares] = [0, 0];
    for (let at = 0; at < overlaps.length; at++) total += overlaps[at];
    for (let at = 0; at < overlaps.length; at++) squares += (overlaps[at] -= total * this.baseline[at]) ** 2;
    // What is left of a profile that is the average one is rounding error, and points nowhere.
    const scale = squares > 1e-12 ? 1 / Math.sqrt(squares) : 0;
    for (let at = 0; at < overlaps.length; at++) overlaps[at] *= scale;
    return overlaps;
  }

  private sharedWeight(genes: Int32Array, { offsets, targets, columns }: Adjacency): Float64Array {
    const shared = new Float64Array(columns);
    for (const gene of genes) {
      const weight = this.weights[gene];
      for (let at = offsets[gene]; at < offsets[gene + 1]; at++) shared[targets[at]] += weight;
    }
    return shared;
  }

  private length(genes: Int32Array): number {
    return Math.sqrt(genes.reduce((sum, gene) => sum + this.weights[gene], 0));
  }

  private profileOf(disease: number): Float32Array {
    const width = this.baseline.length;
    return this.profiles.subarray(disease * width, (disease + 1) * width);
  }

  private everyDisease(): Int32Array {
    return new Int32Array(this.genesOf.rows).map((_, disease) => disease);
  }
}

/** With the stretch of `b` that begins at `start`. Four sums at once run twice as fast as one. */
function dot(a: Float32Array, b: Float32Array, start: number): number {
  let i = 0;
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  for (let j = start; i + 3 < a.length; i += 4, j += 4) {
    first += a[i] * b[j];
    second += a[i + 1] * b[j + 1];
    third += a[i + 2] * b[j + 2];
    fourth += a[i + 3] * b[j + 3];
  }
  for (; i < a.length; i++) first += a[i] * b[start + i];
  return first + second + third + fourth;
}

function reliability(geneCount: number): number {
  return geneCount / (geneCount + CHANCE_GENES);
}

/** Ascending sets as the rows of a matrix. */
function stack(sets: Int32Array[], columns: number): Adjacency {
  const offsets = new Int32Array(sets.length + 1);
  sets.forEach((set, row) => (offsets[row + 1] = offsets[row] + set.length));
  const targets = new Int32Array(offsets[sets.length]);
  sets.forEach((set, row) => targets.set(set, offsets[row]));
  return { rows: sets.length, columns, offsets, targets };
}
