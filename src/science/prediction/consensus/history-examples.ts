import { sum } from 'd3-array';
import { degree } from '../../../domain/adjacency.js';
import { geneProfiles } from '../../similarity/gene-profiles.js';
import { compileRnaLinks } from '../training.js';
import type { RnaClaim, RnaLinks, Training } from '../training.js';
import { Features } from './features.js';
import type { Feature } from './ingredients.js';
import { readLiterature } from './literature.js';
import type { Examples } from './logistic-regression.js';
import type { Likeness } from './target.js';

/** The shares of the papers that are taken as known, in turn. */
const CUTS = [0.35, 0.5, 0.65, 0.8];
/** About how many of the pairs that were never linked stand for them all, in each cut. */
const NEGATIVES = 10_000;

/** A link that was first reported after a cut, and the size of the smallest paper that reports it. */
interface Discovery {
  rna: string;
  rnaCount: number;
}

/** Replays the training set's own history: at each cut, which of the pairs then unlinked were found later? */
export function historyExamples(training: Training, features: readonly Feature[]): Examples[] {
  const dated = compileRnaLinks(datedClaims(training));
  if (dated.rnas.length === 0) return [];
  const { reports } = readLiterature(dated);
  const claims = datedClaims(dated);
  const { space } = training;
  const likeness = geneProfiles(space).among(Int32Array.from(dated.diseases, (id) => space.indexOf(id)));
  return CUTS.map((cut) => {
    const past = reports.filter(({ age }) => age > 1 - cut).map(({ claim }) => claims[claim]);
    const later = new Map<string, Discovery[]>(dated.diseases.map((id) => [id, []]));
    for (const { age, claim, rnaCount } of reports) {
      if (age <= 1 - cut) later.get(claims[claim].disease)!.push({ rna: claims[claim].rna, rnaCount });
    }
    return examplesOfCut({ ...training, ...compileRnaLinks(past) }, later, features, likeness);
  }).filter(({ labels }) => labels.includes(0) && labels.includes(1));
}

/** The claims that have a place in time. As only these count, a what-if link never changes a weight. */
function datedClaims({ rnas, diseases, claims }: RnaLinks): RnaClaim[] {
  return Array.from(claims.rna, (rna, at) => ({
    rna: rnas[rna],
    disease: diseases[claims.disease[at]],
    pmid: claims.pmid[at],
    year: claims.year[at],
  })).filter(({ pmid, year }) => pmid > 0 || year > 0);
}

function examplesOfCut(
  past: Training,
  later: Map<string, Discovery[]>,
  names: readonly Feature[],
  likeness: Likeness,
): Examples {
  const { rnas, diseases, byRna, byDisease } = past;
  const features = new Features(past, likeness);
  const rnaIndex = new Map(rnas.map((id, rna) => [id, rna]));
  // Pairs of famous ends are the hard negatives, so they are drawn more often, and weigh less to match.
  const rnaRates = Float64Array.from(rnas, (_, rna) => Math.sqrt(degree(byRna, rna)));
  const diseaseRates = diseases.map((_, column) => Math.sqrt(degree(byDisease, column)));
  const scale = NEGATIVES / (sum(rnaRates) * sum(diseaseRates));

  const examples: Examples = { values: [], labels: [], weights: [] };
  const found = new Float64Array(rnas.length);
  // Systematic sampling: a pair is drawn each time that the rates add up to a whole number.
  let due = 0;
  for (const [column, disease] of diseases.entries()) {
    const target = features.targets.named(disease);
    const columns = names.map(features.of(target).column);
    found.fill(0);
    for (const { rna: id, rnaCount } of later.get(disease)!) {
      const rna = rnaIndex.get(id);
      // A screen's rows are not independent discoveries.
      if (rna !== undefined) found[rna] = Math.max(found[rna], 1 / Math.sqrt(rnaCount));
    }
    for (const rna of target.known) found[rna] = -1;
    for (let rna = 0; rna < rnas.length; rna++) {
      const rate = Math.min(1, scale * rnaRates[rna] * diseaseRates[column]);
      if (found[rna] < 0 || (found[rna] === 0 && (due += rate) < 1)) continue;
      if (found[rna] === 0) due--;
      for (const value of columns) examples.values.push(value(rna));
      examples.labels.push(Number(found[rna] > 0));
      examples.weights.push((found[rna] || 1 / rate) / CUTS.length);
    }
  }
  return examples;
}
