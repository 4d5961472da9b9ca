import * as Plot from '@observablehq/plot';
import { range } from 'd3-array';
import { parseHTML } from 'linkedom';

const { document } = parseHTML('<html></html>');

/** Markup of a plot and its legend. The library sets all text as text. */
export function plot(options: Plot.PlotOptions): string {
  return Plot.plot({
    document,
    width: 460,
    height: 340,
    marginBottom: 40,
    style: { fontSize: '12px' },
    ...options,
  }).outerHTML;
}

/** A curve for each name, from the share of negatives that each of its positives outranks. */
export function rocPlot(curves: readonly { name: string; shares: readonly number[] }[]): string {
  const points = curves.flatMap(({ name, shares }) => {
    const rates = shares.filter((share) => !Number.isNaN(share)).map((share) => 1 - share);
    // Finer near 0, where good methods differ.
    const steps = range(101).map((step) => (step / 100) ** 2);
    const found = steps.map((x) => ({ name, x, y: rates.filter((rate) => rate <= x).length / rates.length }));
    return [{ name, x: 0, y: 0 }, ...found];
  });
  return plot({
    x: { label: 'False positive rate', domain: [0, 1] },
    y: { label: 'True positive rate', domain: [0, 1], grid: true },
    color: { legend: true, domain: curves.map(({ name }) => name) },
    marks: [
      Plot.line(
        [
          [0, 0],
          [1, 1],
        ],
        { stroke: '#999', strokeDasharray: '3' },
      ),
      Plot.line(points, { x: 'x', y: 'y', stroke: 'name' }),
    ],
  });
}

/** The distribution of each group's values, as the value at each percentile, so that any number stay small. */
export function percentilePlot(
  groups: readonly { name: string; values: ArrayLike<number> }[],
  labels: { x: string; y: string },
  type: Plot.ScaleType = 'linear',
): string {
  const points = groups.flatMap(({ name, values }) => {
    const sorted = Float64Array.from(values).sort();
    return range(101).map((x) => ({ name, x, y: sorted[Math.round((x / 100) * (sorted.length - 1))] }));
  });
  return plot({
    marginLeft: 50,
    x: { label: labels.x },
    y: { label: labels.y, type, grid: true, zero: true },
    color: { legend: true, domain: groups.map(({ name }) => name) },
    marks: [Plot.line(points, { x: 'x', y: 'y', stroke: 'name' })],
  });
}
