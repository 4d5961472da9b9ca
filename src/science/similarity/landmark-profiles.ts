import { degree, neighbours, stackRows } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';
import { GeneOverlaps } from './gene-overlaps.js';

const LANDMARKS = 256;
/** Caps an overlap, or a landmark's with itself would be most of its profile. */
const CAP = 0.55;
/** The landmarks with the most genes, which would otherwise be near to too many diseases. */
const HUBS = 64;
/** A profile that is like no hub's would otherwise be magnified without limit. */
const LEAST_SPREAD = 0.1;

/**
 * Any two long gene lists overlap, so the overlap says little. What does is with which other diseases each
 * overlaps more than its size predicts: its profile, over the landmarks, which are the diseases with the most
 * genes. Nearly all cancers have like profiles, so each is scaled down by how like the hubs' it is.
 */
export class LandmarkProfiles {
  private readonly landmarks: GeneOverlaps;
  /** Each landmark's share of the average disease's overlaps. */
  private readonly baseline: Float64Array;
  /** Their profiles, of unit length. */
  private readonly hubs: Float32Array[];
  /** A row a disease. */
  private readonly profiles: Float32Array;

  /** `annotated` are the rows of `sets` whose genes are their own. */
  constructor(sets: Adjacency, annotated: readonly number[], weights: Float64Array) {
    const largest = annotated.toSorted((a, b) => degree(sets, b) - degree(sets, a)).slice(0, LANDMARKS);
    const landmarkSets = largest.map((disease) => neighbours(sets, disease));
    this.landmarks = new GeneOverlaps(stackRows(landmarkSets, sets.columns), weights);

    const width = largest.length;
    const withGenes = [...Array(sets.rows).keys()].filter((disease) => degree(sets, disease) > 0);
    this.profiles = new Float32Array(sets.rows * width);
    for (const disease of withGenes) this.ofDisease(disease).set(this.overlaps(neighbours(sets, disease)));

    const totals = new Float64Array(width);
    for (const disease of annotated) {
      for (let at = 0; at < width; at++) totals[at] += this.profiles[disease * width + at];
    }
    const total = totals.reduce((sum, value) => sum + value, 0);
    this.baseline = totals.map((value) => value / total);
    for (const disease of withGenes) this.centre(this.ofDisease(disease));

    this.hubs = largest.slice(0, HUBS).map((disease) => this.ofDisease(disease).slice());
    for (const disease of withGenes) this.scaleBySpread(this.ofDisease(disease));
  }

  ofDisease(disease: number): Float32Array {
    const width = this.landmarks.sets.rows;
    return this.profiles.subarray(disease * width, (disease + 1) * width);
  }

  ofGenes(genes: Int32Array): Float32Array {
    return this.scaleBySpread(this.centre(this.overlaps(genes)));
  }

  /** The cosine of a profile and a disease's, in units of their usual cosine with a hub. */
  agreement(profile: Float32Array, disease: number): number {
    return dot(profile, this.profiles, disease * profile.length);
  }

  private overlaps(genes: Int32Array): Float32Array {
    const overlaps = new Float32Array(this.landmarks.withEachSet(genes));
    for (let at = 0; at < overlaps.length; at++) overlaps[at] = Math.min(CAP, overlaps[at]);
    return overlaps;
  }

  /** Takes away, in place, what an average disease with as much overlap in all would have. */
  private centre(overlaps: Float32Array): Float32Array {
    let [total, squares] = [0, 0];
    for (let at = 0; at < overlaps.length; at++) total += overlaps[at];
    for (let at = 0; at < overlaps.length; at++) squares += (overlaps[at] -= total * this.baseline[at]) ** 2;
    // What is left of a profile that is the average one is rounding error, and points nowhere.
    return scale(overlaps, squares > 1e-12 ? 1 / Math.sqrt(squares) : 0);
  }

  private scaleBySpread(profile: Float32Array): Float32Array {
    const squares = this.hubs.reduce((sum, hub) => sum + dot(profile, hub, 0) ** 2, 0);
    const spread = Math.sqrt(LEAST_SPREAD ** 2 + squares / this.hubs.length);
    return scale(profile, 1 / Math.sqrt(spread));
  }
}

function scale(values: Float32Array, factor: number): Float32Array {
  for (let at = 0; at < values.length; at++) values[at] *= factor;
  return values;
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
