import { hash } from 'node:crypto';
import { range, shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';

export const DEFAULT_SEED = 1;

/** Uniform in [0, 1). Each `stream` of a seed is its own sequence, so work can be shared out in any way. */
export function seededRandom(seed: number, stream = 0): () => number {
  // An LCG started from neighbouring seeds gives related sequences, so the start is hashed.
  return randomLcg(hash('sha256', `${seed} ${stream}`, 'buffer').readUInt32LE() / 2 ** 32);
}

export function shuffledRange(size: number, random: () => number): number[] {
  return shuffler(random)(range(size));
}

/** `count` distinct numbers below `size`, or all of them, in time that grows with `count` (Floyd's way). */
export function drawDistinct(size: number, count: number, random: () => number): number[] {
  const drawn = new Set<number>();
  for (let top = Math.max(0, size - count); top < size; top++) {
    const number = Math.floor(random() * (top + 1));
    drawn.add(drawn.has(number) ? top : number);
  }
  return [...drawn];
}
