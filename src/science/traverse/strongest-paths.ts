import { degree, neighbours } from '../../domain/adjacency.js';
import type { WeightedAdjacency } from '../../domain/adjacency.js';

export interface WeightedPath {
  nodes: number[];
  weight: number;
}

export interface PathSearch {
  /** In links, from 1 to `LONGEST_PATH`. */
  maxLength: number;
  hubPenalty: number;
  first: number;
}

export interface PathSummary {
  /** Heaviest first. A longer list begins with a shorter one. */
  paths: WeightedPath[];
  /** Of all paths, listed or not. */
  count: number;
  totalWeight: number;
}

/** Two links from each end. Beyond that nearly everything is connected to everything. */
export const LONGEST_PATH = 4;

/** A way from one end to a middle node: directly, or through one node. */
interface Arm {
  through: number[];
  weight: number;
}

/**
 * The heaviest paths between two distinct nodes of a symmetric network that visit no node twice. A path weighs
 * the product of its links' weights, over the product of its inner nodes' degrees to the power `hubPenalty`.
 *
 * Hubs have billions of paths, so they are never walked. Each is a left and a right arm that meet at a middle
 * node, and one pass over the links sums them all and finds the few middles that can improve the list.
 */
export function strongestPaths(
  network: WeightedAdjacency,
  from: number,
  to: number,
  { maxLength, hubPenalty, first }: PathSearch,
): PathSummary {
  const { offsets, targets, weights } = network;
  const damping = (node: number): number => degree(network, node) ** -hubPenalty;
  const [fromStart, fromEnd] = [from, to].map((end) => {
    const row = new Float64Array(network.rows);
    for (let at = offsets[end]; at < offsets[end + 1]; at++) row[targets[at]] = weights[at];
    return row;
  });
  const direct = fromStart[to];
  fromStart[to] = fromEnd[from] = 0;
  const [beyondStart, beyondEnd] = [fromStart, fromEnd].map((row, side) =>
    row.map((weight, node) => (weight && maxLength >= 4 - side ? weight * damping(node) : 0)),
  );

  const best = new Heaviest(first);
  let [count, totalWeight] = [Number(direct > 0), direct];
  if (direct > 0) best.add({ nodes: [from, to], weight: direct });

  function arms(middle: number, beyond: Float64Array): Arm[] {
    const found: Arm[] = [];
    for (let at = offsets[middle]; at < offsets[middle + 1]; at++) {
      const weight = beyond[targets[at]] * weights[at];
      if (weight > 0) found.push({ through: [targets[at]], weight });
    }
    return found.sort((a, b) => b.weight - a.weight);
  }

  function join(lefts: Arm[], middle: number, rights: Arm[]): void {
    const factor = damping(middle);
    for (const left of lefts) {
      for (const right of rights) {
        const weight = left.weight * factor * right.weight;
        if (weight <= best.floor) break;
        if (left.through.length > 0 && left.through[0] === right.through[0]) continue;
        best.add({ nodes: [from, ...left.through, middle, ...right.through, to], weight });
      }
    }
  }

  const middles = maxLength < 2 ? [] : maxLength < 4 ? neighbours(network, from) : fromStart.keys();
  for (const middle of middles) {
    if (middle === from || middle === to) continue;
    const { left, right, pairs } = sumArms(network, middle, beyondStart, beyondEnd);
    const [near, far, factor] = [fromStart[middle], fromEnd[middle], damping(middle)];
    if ((near === 0 && pairs.count === 0) || (far === 0 && right.count === 0)) continue;
    count += (near > 0 ? Number(far > 0) + right.count : 0) + pairs.count;
    totalWeight += factor * (near * (far + right.sum) + pairs.sum);

    const nearArm = [{ through: [], weight: near }];
    join(nearArm, middle, [{ through: [], weight: far }]);
    if (near * factor * right.most > best.floor) join(nearArm, middle, arms(middle, beyondEnd));
    if (left.most * factor * right.most > best.floor)
      join(arms(middle, beyondStart), middle, arms(middle, beyondEnd));
  }
  return { paths: best.list(), count, totalWeight };
}

interface ArmSums {
  left: { most: number };
  right: { most: number; sum: number; count: number };
  /** Pairs of a left and a right arm through different nodes. */
  pairs: { sum: number; count: number };
}

/** Sums the arms of two links that reach a middle node. */
function sumArms(
  { offsets, targets, weights }: WeightedAdjacency,
  middle: number,
  beyondStart: Float64Array,
  beyondEnd: Float64Array,
): ArmSums {
  const [left, right] = [
    { most: 0, sum: 0, count: 0 },
    { most: 0, sum: 0, count: 0 },
  ];
  const pairs = { sum: 0, count: 0 };
  for (let at = offsets[middle]; at < offsets[middle + 1]; at++) {
    const a = beyondStart[targets[at]] * weights[at];
    const b = beyondEnd[targets[at]] * weights[at];
    // Each neighbour pairs with the earlier ones only, and so never with itself.
    pairs.sum += a * right.sum + b * left.sum;
    pairs.count += (a > 0 ? right.count : 0) + (b > 0 ? left.count : 0);
    if (a > 0) tally(left, a);
    if (b > 0) tally(right, b);
  }
  return { left, right, pairs };
}

function tally(side: ArmSums['right'], weight: number): void {
  side.most = Math.max(side.most, weight);
  side.sum += weight;
  side.count++;
}

/** The heaviest few of the paths that it is given. Of equal ones, the earlier. */
class Heaviest {
  /** A path that weighs no more than this cannot be among them. */
  floor = 0;
  private paths: WeightedPath[] = [];

  constructor(private readonly size: number) {}

  add(path: WeightedPath): void {
    if (this.paths.push(path) >= 2 * this.size) this.floor = this.list().at(-1)?.weight ?? Infinity;
  }

  list(): WeightedPath[] {
    return (this.paths = this.paths.sort((a, b) => b.weight - a.weight).slice(0, this.size));
  }
}
