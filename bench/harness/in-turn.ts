import { setTimeout as sleep } from 'node:timers/promises';
import { median } from 'd3-array';

/** Does the work once, and gives its figure. */
type Side = () => Promise<number>;

/** The medians of both sides. They alternate, after one run each to warm up, so that a busy spell hits both. */
export async function inTurn(runs: number, ours: Side, peer: Side): Promise<{ ours: number; peer: number }> {
  const figures: [number, number][] = [];
  // BLAS threads spin for a while after their work, and Node's compile and collect, on the other side's cores.
  const settled = (side: Side) => sleep(500).then(side);
  for (let run = 0; run <= runs; run++) figures.push([await settled(ours), await settled(peer)]);
  const timed = figures.slice(1);
  return { ours: median(timed, ([figure]) => figure)!, peer: median(timed, ([, figure]) => figure)! };
}

export async function secondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
