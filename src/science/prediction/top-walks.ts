import { range } from 'd3-array';
import { neighbours, transpose } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';
import type { Profiles } from '../rna/profiles.js';
import { RnaNetwork } from '../rna/rna-network.js';
import { RnaWalk } from '../rna/rna-walk.js';
import { PANEL } from './batches.js';
import { rankScores } from './rank-scores.js';
import type { Ranked } from './rank-scores.js';
import type { Training } from './training.js';

export interface TopList {
  top: Ranked[];
  /** How many RNAs are ranked in all. */
  total: number;
}

/**
 * The start of every disease's ranking by the walk, without the RNAs of the diseases that `knownThrough` names,
 * which must include the disease itself. Whole profiles are known or not, so they are ranked in place of RNAs.
 */
export function topWalks(
  training: Training,
  first: number,
  knownThrough: (disease: number) => readonly number[] = (disease) => [disease],
): TopList[] {
  const network = RnaNetwork.of(training);
  const walk = RnaWalk.of(network);
  const holders = transpose(network.profiles.diseases);
  const seeds = training.diseases.map((_, disease) => ({ rnas: neighbours(training.byDisease, disease) }));
  return range(0, seeds.length, PANEL).flatMap((start) =>
    walk
      .profileScores(seeds.slice(start, start + PANEL))
      .map((scores, at) => topList(network.profiles, scores, first, holders, knownThrough(start + at))),
  );
}

function topList(
  { of, members, sizes }: Profiles,
  scores: Float64Array,
  first: number,
  holders: Adjacency,
  known: readonly number[],
): TopList {
  let total = of.length;
  for (const disease of known) {
    for (let at = holders.offsets[disease]; at < holders.offsets[disease + 1]; at++) {
      const profile = holders.targets[at];
      if (!Number.isNaN(scores[profile])) total -= sizes[profile];
      scores[profile] = NaN;
    }
  }
  return { top: rankScores(scores, { first, members }), total };
}
