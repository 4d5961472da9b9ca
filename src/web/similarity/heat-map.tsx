import * as Plot from '@observablehq/plot';
import { agnes } from 'ml-hclust';
import type { ReactNode } from 'react';
import { Chart } from '../figure/chart.js';
import { COLOURS } from '../figure/colours.js';
import { Figure } from '../figure/figure.js';
import { textWidth } from '../figure/text-width.js';
import { decimal } from '../ui/numbers.js';
import type { Matrix } from './matrix-table.js';

export function HeatMap({
  title,
  matrix,
  clustered,
}: {
  title: string;
  matrix: Matrix;
  clustered: boolean;
}): ReactNode {
  return (
    <Figure title={title}>
      {(width) => (
        <div className="scroller" tabIndex={0} role="group" aria-label={title}>
          <Chart
            title={`${title}. The table below has its values.`}
            options={heatMap(matrix, clustered, width)}
            ramp={{ label: 'Similarity', width: 260, ticks: 4, marginLeft: 8, marginRight: 8 }}
          />
        </div>
      )}
    </Figure>
  );
}

function heatMap({ entities, values }: Matrix, clustered: boolean, width: number): Plot.PlotOptions {
  const all = [...entities.keys()];
  const cells = all.flatMap((y) => all.map((x) => ({ x, y, value: values[y]?.[x] ?? null })));
  // A disease's likeness to itself would use up the colour scale.
  const pairs = cells.filter(({ x, y, value }) => x !== y && value !== null);
  const top = Math.max(1e-12, ...pairs.map(({ value }) => value!));
  const distances = all.map((y) => all.map((x) => (x === y ? 0 : top - (values[y]?.[x] ?? 0))));
  const domain = clustered ? agnes(distances, { isDistanceMatrix: true, method: 'average' }).indices() : all;

  const labelWidth = Math.min(
    width * 0.38,
    260,
    Math.max(...entities.map(({ name }) => textWidth(name))) + 10,
  );
  const side = Math.max(13, Math.min(46, (width - labelWidth - 12) / all.length));
  const labels = {
    tickSize: 0,
    tickFormat: (at: number) => entities[at].name,
    lineWidth: (labelWidth - 6) / 12.5,
    textOverflow: 'ellipsis',
  } as const;
  const place = { x: 'x', y: 'y' };
  const title = ({ x, y, value }: (typeof cells)[number]): string =>
    `${entities[y].name}\n${entities[x].name}\n${decimal(value)}`;
  const rotation = labelWidth < 150 ? -90 : -45;
  const marginBottom = rotation === -90 ? labelWidth + 4 : labelWidth * 0.72 + 16;
  return {
    width: labelWidth + side * all.length + 8,
    height: side * all.length + marginBottom,
    margin: 0,
    marginLeft: labelWidth + 8,
    marginBottom,
    padding: 0.05,
    x: { type: 'band', domain, label: null, round: false },
    y: { type: 'band', domain, label: null, round: false },
    color: { type: 'linear', scheme: 'bupu', domain: [0, top], clamp: true },
    marks: [
      Plot.axisY(labels),
      Plot.axisX({ ...labels, tickRotate: rotation }),
      Plot.cell(
        cells.filter(({ x, y }) => x === y),
        { ...place, fill: 'white', stroke: COLOURS.line, inset: 0.5 },
      ),
      Plot.cell(pairs, { ...place, fill: 'value', title }),
      Plot.text(
        cells.filter(({ value }) => value === null),
        { ...place, text: () => '×', fill: COLOURS.quiet },
      ),
      side >= 36 && top >= 0.1
        ? Plot.text(pairs, {
            ...place,
            text: ({ value }) => value.toFixed(2),
            fontSize: 11,
            fill: ({ value }) => (value > 0.6 * top ? 'white' : 'black'),
            pointerEvents: 'none',
          })
        : null,
    ],
  };
}
