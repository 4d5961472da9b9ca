import * as Plot from '@observablehq/plot';
import type { ReactNode } from 'react';
import { rowsOf } from '../client/use-list.js';
import { Chart } from '../figure/chart.js';
import { COLOURS } from '../figure/colours.js';
import { Figure } from '../figure/figure.js';
import { decimalColumn } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { counted, signed } from '../ui/numbers.js';
import type { Part, Reasoning } from './reasoning.js';

const MOST_BARS = 10;

export function Contributions({ reasoning }: { reasoning: Reasoning }): ReactNode {
  const title = `Parts of the predicted score of ${reasoning.candidate.name} for ${reasoning.disease.name}`;
  const bars = largest(reasoning, MOST_BARS);
  if (bars.length === 0) return null;
  return (
    <>
      <Figure title={title}>{(width) => <Chart title={title} options={barChart(bars, width)} />}</Figure>
      <details>
        <summary>What each part means</summary>
        <DataTable<Part>
          title={title}
          source={rowsOf(largest(reasoning, reasoning.parts.length))}
          columns={[
            { title: 'Part', value: ({ name }) => name },
            { title: 'Meaning', value: ({ description }) => description },
            decimalColumn('Contribution', ({ contribution }) => contribution),
          ]}
          empty=""
        />
      </details>
    </>
  );
}

/** What is left out stays as one part, so that the parts still add up to the score. */
function largest({ parts, partCount, score }: Reasoning, most: number): Part[] {
  const shown = parts.slice(0, most);
  if (shown.length === partCount) return shown;
  const contribution = shown.reduce((rest, part) => rest - part.contribution, score);
  return [...shown, { name: counted(partCount - shown.length, 'other'), contribution }];
}

function barChart(parts: Part[], width: number): Plot.PlotOptions {
  const marginLeft = Math.min(190, width * 0.4);
  const y = (_: Part, at: number): number => at;
  return {
    width,
    height: parts.length * 28 + 44,
    marginLeft,
    marginRight: 56,
    marginTop: 0,
    marginBottom: 44,
    x: {
      label: 'Contribution to the score',
      labelAnchor: 'center',
      labelArrow: false,
      ticks: width > 500 ? 5 : 2,
      grid: true,
    },
    y: { type: 'band', padding: 0.35 },
    marks: [
      Plot.axisY({
        tickSize: 0,
        tickFormat: (at: number) => parts[at].name,
        lineWidth: (marginLeft - 16) / 13,
        textOverflow: 'ellipsis',
      }),
      Plot.barX(parts, {
        x: 'contribution',
        y,
        fill: ({ contribution }: Part) => (contribution < 0 ? COLOURS.quiet : COLOURS.predicted),
        title: 'description',
      }),
      Plot.text(parts, {
        x: ({ contribution }: Part) => Math.max(0, contribution),
        y,
        text: ({ contribution }: Part) => signed(contribution),
        textAnchor: 'start',
        dx: 6,
      }),
      Plot.ruleX([0]),
    ],
  };
}
