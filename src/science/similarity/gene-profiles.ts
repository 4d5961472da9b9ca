import { degree, neighbours, transpose } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';
import type { DiseaseSpace } from './disease-space.js';
import { GeneOverlaps } from './gene-overlaps.js';
import { LandmarkProfiles } from './landmark-profiles.js';

/** With this many genes, half of what a disease's profile says is taken for chance. */
const CHANCE_GENES = 3;
/** An overlap of about this much earns half of full support. More adds little, since study alone gives it. */
const HALF_SUPPORT = 0.1;
/** The support of two diseases that share no gene. */
const LEAST_SUPPORT = 0.1;
/** Below this, agreement and kinship fade out instead of counting in full. */
const THRESHOLD = 2;

const built = new WeakMap<DiseaseSpace, GeneProfiles>();

/** The profiles of a space, which are built at their first use. */
export function geneProfiles(space: DiseaseSpace): GeneProfiles {
  if (!built.has(space)) built.set(space, new GeneProfiles(space));
  return built.get(space)!;
}

/** A disease or a gene list. */
interface Subject {
  genes: Int32Array;
  profile: Float32Array;
  /** -1 where it is not in the ontology. */
  term: number;
}

/**
 * A disease similarity that is little driven by study effort: the agreement of two profiles, plus kinship in
 * the ontology where both are terms, drawn towards 0 where genes are few or hardly any is shared.
 */
export class GeneProfiles {
  private readonly sets: Adjacency;
  private readonly overlaps: GeneOverlaps;
  private readonly profiles: LandmarkProfiles;
  private readonly everyDisease: Int32Array;

  constructor(private readonly space: DiseaseSpace) {
    const { diseases, diseaseGenes, genes } = space.data;
    const annotated = [...diseases.keys()].filter((disease) => degree(diseaseGenes, disease) > 0);
    const diseasesOf = transpose(diseaseGenes);
    // Squared inverse document frequencies: common genes weigh less.
    const weights = Float64Array.from(
      genes,
      (_, gene) => Math.log((annotated.length + 1) / Math.max(1, degree(diseasesOf, gene))) ** 2,
    );
    this.sets = space.ontology.sourceGeneSets();
    this.overlaps = new GeneOverlaps(this.sets, weights);
    this.profiles = new LandmarkProfiles(this.sets, annotated, weights);
    this.everyDisease = Int32Array.from(diseases.keys());
  }

  /** From 0 to 1. NaN where either has no genes or is -1. */
  similarity(s: number, t: number): number {
    const { space } = this;
    if (!space.hasGenes(s) || !space.hasGenes(t)) return NaN;
    if (s === t) return 1;
    return this.blend(this.subject(s), t, this.overlaps.between(s, t), space.ontology.micaGeneCount(s, t));
  }

  /** The similarity of s to each of `others`, by default every disease. To itself it is 1. */
  row(s: number, others: ArrayLike<number> = this.everyDisease): Float64Array {
    if (!this.space.hasGenes(s)) return new Float64Array(others.length).fill(NaN);
    const row = this.compare(this.subject(s), others);
    for (let at = 0; at < others.length; at++) if (others[at] === s) row[at] = 1;
    return row;
  }

  /** `row`, for those who ask again and again about some of these diseases. Each row is computed once. */
  among(diseases: Int32Array): Pick<GeneProfiles, 'row'> {
    const places = new Int32Array(this.space.size + 1);
    diseases.forEach((disease, place) => (places[disease + 1] = place));
    const rows = new Map<number, Float64Array>();
    return {
      row: (s, others = diseases) => {
        if (!rows.has(s)) rows.set(s, this.row(s, diseases));
        const [whole, row] = [rows.get(s)!, new Float64Array(others.length)];
        for (let at = 0; at < row.length; at++) row[at] = whole[places[others[at] + 1]];
        return row;
      },
    };
  }

  /** The row of a user's own list of distinct genes, which are indices into `data.genes`. It has no term. */
  rowOfGenes(genes: Int32Array): Float64Array {
    if (genes.length === 0) return this.row(-1);
    return this.compare({ genes, profile: this.profiles.ofGenes(genes), term: -1 }, this.everyDisease);
  }

  private subject(disease: number): Subject {
    return {
      genes: neighbours(this.sets, disease),
      profile: this.profiles.ofDisease(disease),
      term: this.space.isTerm(disease) ? disease : -1,
    };
  }

  private compare(subject: Subject, others: ArrayLike<number>): Float64Array {
    const overlaps = this.overlaps.withEachSet(subject.genes);
    const micas = subject.term < 0 ? undefined : this.space.ontology.micaGeneCounts(subject.term);
    const row = new Float64Array(others.length);
    for (let at = 0; at < row.length; at++) {
      const t = others[at];
      row[at] = this.space.hasGenes(t) ? this.blend(subject, t, overlaps[t], micas?.[t] ?? NaN) : NaN;
    }
    return row;
  }

  /** `micaGenes` is read only where both are terms. */
  private blend({ genes, profile, term }: Subject, t: number, overlap: number, micaGenes: number): number {
    const { space } = this;
    const kinship = term >= 0 && space.isTerm(t) ? 1 - micaGenes / space.ontology.rootGeneCount : 0;
    const likeness = softplus(this.profiles.agreement(profile, t) + kinship - THRESHOLD);
    const support = (overlap + LEAST_SUPPORT * HALF_SUPPORT) / (overlap + HALF_SUPPORT);
    const trust = Math.sqrt(reliability(genes.length) * reliability(degree(this.sets, t)));
    return 1 - Math.exp(-trust * support * likeness);
  }
}

/** A smooth max(0, x), which keeps unlike pairs in order instead of tying them at 0. */
function softplus(x: number): number {
  return Math.log1p(Math.exp(x));
}

function reliability(geneCount: number): number {
  return geneCount / (geneCount + CHANCE_GENES);
}
