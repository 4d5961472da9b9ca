import * as Plot from '@observablehq/plot';
import type { ReactNode } from 'react';
import { KINDS } from '../entity/kinds.js';
import { Chart } from '../figure/chart.js';
import { COLOURS } from '../figure/colours.js';
import { Figure } from '../figure/figure.js';
import { Legend } from '../figure/legend.js';
import { label } from '../ui/label.js';
import { decimal } from '../ui/numbers.js';
import type { Evaluation } from './accuracy-page.js';
import { describeProtocol } from './describe-protocol.js';

type Accuracy = Evaluation['accuracy'];
type Points = number[][];

const STROKES = [
  { stroke: COLOURS.predicted, strokeWidth: 2.5 },
  { stroke: COLOURS.ink, strokeWidth: 1.5, strokeDasharray: '6 3' },
  { stroke: COLOURS.quiet, strokeWidth: 1, strokeDasharray: '2 3' },
];

const PLOTS = [
  {
    name: 'ROC',
    axes: ['False positive rate', 'True positive rate'],
    metric: 'auroc' as const,
    points: ({ curve }: Accuracy): Points => [
      [0, 0],
      ...curve.map((point) => [point.falsePositiveRate, point.recall]),
      [1, 1],
    ],
    chance: (): Points => [
      [0, 0],
      [1, 1],
    ],
  },
  {
    name: 'Precision–recall',
    axes: ['Recall', 'Precision'],
    metric: 'averagePrecision' as const,
    points: ({ curve }: Accuracy): Points => curve.map((point) => [point.recall, point.precision]),
    chance: ({ prevalence }: Accuracy): Points => [
      [0, prevalence],
      [1, prevalence],
    ],
  },
];

export function Curves({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const { kind, method, accuracy, baseline } = evaluation;
  return (
    <div className="halves">
      {PLOTS.map(({ name, axes, metric, points, chance }) => {
        const title = `${name} of ${label(method)} for ${KINDS[kind].many}, by ${describeProtocol(evaluation)}`;
        const names = [
          `${label(method)} (${decimal(accuracy[metric]?.value)})`,
          `Popularity (${decimal(baseline[metric]?.value)})`,
          'Chance',
        ];
        const marks = [points(accuracy), points(baseline), chance(accuracy)]
          .map((line, at) => Plot.line(line, STROKES[at]))
          .reverse();
        const [x, y] = axes.map((text): Plot.ScaleOptions => ({
          label: text,
          labelAnchor: 'center',
          labelArrow: false,
          domain: [0, 1],
          ticks: 5,
        }));
        return (
          <div key={name}>
            <h3>{name}</h3>
            <Figure title={title}>
              {(width) => (
                <>
                  <Legend
                    width={width}
                    items={names.map((text, at) => ({
                      label: text,
                      sample: <path d="M-11 0H11" {...STROKES[at]} />,
                    }))}
                  />
                  <Chart
                    title={title}
                    options={{
                      width,
                      height: Math.min(width, 400),
                      marginLeft: 50,
                      marginBottom: 44,
                      marginTop: 10,
                      grid: true,
                      x,
                      y,
                      marks,
                    }}
                  />
                </>
              )}
            </Figure>
          </div>
        );
      })}
    </div>
  );
}
