import { range, sum } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { degree, weightedAdjacency } from '../../../src/domain/adjacency.js';
import { strongestPaths } from '../../../src/science/traverse/strongest-paths.js';

function networkOf(size: number, links: number[][]) {
  const both = links
    .filter(([a, b]) => a !== b)
    .flatMap(([a, b, weight]) => [
      [a, b, weight],
      [b, a, weight],
    ]);
  const [from, to, weights] = [0, 1, 2].map((at) => both.map((link) => link[at]));
  return weightedAdjacency(size, size, from, to, weights);
}

function everyPath(network, maxLength: number, hubPenalty: number, nodes = [0], weight = 1) {
  const last = nodes.at(-1)!;
  if (last === 1) return [{ nodes, weight }];
  if (nodes.length > maxLength) return [];
  const damped = last === 0 ? weight : weight / degree(network, last) ** hubPenalty;
  return range(network.offsets[last], network.offsets[last + 1])
    .filter((at) => !nodes.includes(network.targets[at]))
    .flatMap((at) =>
      everyPath(
        network,
        maxLength,
        hubPenalty,
        [...nodes, network.targets[at]],
        damped * network.weights[at],
      ),
    );
}

test('finds what walking every path finds, and a longer list begins with a shorter one', () => {
  const link = fc.tuple(fc.nat(8), fc.nat(8), fc.constantFrom(0.5, 0.75, 1));
  const search = fc.record({
    maxLength: fc.integer({ min: 1, max: 4 }),
    hubPenalty: fc.constantFrom(0, 0.5, 1),
    first: fc.nat(12),
  });
  fc.assert(
    fc.property(fc.array(link, { maxLength: 40, size: 'max' }), search, (links, options) => {
      const network = networkOf(9, links);
      const all = everyPath(network, options.maxLength, options.hubPenalty);
      const whole = strongestPaths(network, 0, 1, { ...options, first: 1000 });
      const byRoute = (paths, weigh) =>
        Object.fromEntries(paths.map(({ nodes, weight }) => [nodes, weigh(weight)]));
      expect(byRoute(whole.paths, Number)).toEqual(byRoute(all, (weight) => expect.closeTo(weight, 12)));
      expect([whole.count, whole.paths.length]).toEqual([all.length, all.length]);
      expect(whole.totalWeight).toBeCloseTo(
        sum(all, ({ weight }) => weight),
        10,
      );
      expect(whole.paths).toEqual(whole.paths.toSorted((a, b) => b.weight - a.weight));
      expect(strongestPaths(network, 0, 1, options)).toEqual({
        ...whole,
        paths: whole.paths.slice(0, options.first),
      });
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('counts the hundred million equal paths of a complete network without walking them', () => {
  const size = 500;
  const network = networkOf(
    size,
    range(size).flatMap((a) => range(a).map((b) => [a, b, 1])),
  );
  const { count, paths } = strongestPaths(network, 0, 1, { maxLength: 4, hubPenalty: 0, first: 1000 });
  expect(count).toBe(1 + 498 + 498 * 497 + 498 * 497 * 496);
  expect(paths).toHaveLength(1000);
});
