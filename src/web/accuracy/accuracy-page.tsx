import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import type { Operation } from '../client/ask.js';
import { useAnswer } from '../client/use-answer.js';
import { rowsOf } from '../client/use-list.js';
import { kindChoices, KINDS } from '../entity/kinds.js';
import type { Column } from '../table/column.js';
import { countColumn, decimalColumn } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Segments, Select } from '../ui/controls.js';
import { Command } from '../ui/command.js';
import { label } from '../ui/label.js';
import { decimal } from '../ui/numbers.js';
import { Page } from '../ui/page.js';
import { Panel } from '../ui/panel.js';
import { Answered, Empty } from '../ui/states.js';
import { useOption } from '../ui/use-address.js';
import { Curves } from './curves.js';
import { describeProtocol } from './describe-protocol.js';
import { EVALUATIONS } from './queries.js';

export type Evaluation = ResultOf<typeof EVALUATIONS>['evaluations']['nodes'][number];

const RNA_KINDS = ['LNCRNA', 'MIRNA'] as const;

export function AccuracyPage(): ReactNode {
  const [kind, setKind] = useOption('kind', RNA_KINDS);
  const answer = useAnswer(EVALUATIONS, {});
  const saved = answer.data?.evaluations.nodes.filter((evaluation) => evaluation.kind === kind) ?? [];
  const command = `nosograph evaluate --kind ${kind.toLowerCase()} --method all --save`;
  return (
    <Page
      title="Accuracy"
      lead="How well each method ranks links that were hidden from it. The one to beat is popularity, which only favours the much-studied."
    >
      <div className="controls">
        <Segments label="Kind of RNA" value={kind} choices={kindChoices(RNA_KINDS)} onChange={setKind} />
      </div>
      <Answered answer={answer}>
        {() =>
          saved.length > 0 ? (
            <Saved saved={saved} operation={answer.operation} />
          ) : (
            <Empty>
              No evaluation of {KINDS[kind].many} is saved. Run <Command text={command} /> and reload. Where
              links have years, add <code>--split-year YEAR</code>: that test is nearest to real use.
            </Empty>
          )
        }
      </Answered>
    </Page>
  );
}

function metricColumns(
  title: string,
  metric: 'auroc' | 'averagePrecision' | 'recallAt20' | 'degreeMatchedAuroc',
  only?: 'wide',
): Column<Evaluation>[] {
  const cell = ({ accuracy: { [metric]: estimate } }: Evaluation): ReactNode => (
    <>
      {decimal(estimate?.value)}
      {estimate?.low != null && (
        <small className="gloss">
          {decimal(estimate.low)}–{decimal(estimate.high)}
        </small>
      )}
    </>
  );
  return [
    decimalColumn<Evaluation>(title, ({ accuracy }) => accuracy[metric]?.value, { cell, only }),
    ...(['low', 'high'] as const).map((end) =>
      decimalColumn<Evaluation>(`${title}, ${end}`, ({ accuracy }) => accuracy[metric]?.[end], {
        only: 'download',
      }),
    ),
  ];
}

const COLUMNS: Column<Evaluation>[] = [
  { title: 'Method', value: ({ method, stale }) => label(method) + (stale ? ' (stale)' : '') },
  ...metricColumns('AUROC', 'auroc'),
  ...metricColumns('Average precision', 'averagePrecision'),
  ...metricColumns('Recall in the top 20', 'recallAt20', 'wide'),
  ...metricColumns('AUROC at equal fame', 'degreeMatchedAuroc', 'wide'),
  countColumn('Hidden links', ({ accuracy }) => accuracy.positives, { only: 'wide' }),
];

function Saved({ saved, operation }: { saved: Evaluation[]; operation: Operation }): ReactNode {
  const protocols = [...new Set(saved.map(describeProtocol))];
  const [protocol, setProtocol] = useOption('protocol', protocols);
  const precisionOf = ({ accuracy }: Evaluation): number => accuracy.averagePrecision?.value ?? 0;
  const rows = saved
    .filter((one) => describeProtocol(one) === protocol)
    .sort((a, b) => precisionOf(b) - precisionOf(a));
  const methods = rows.map(({ method }) => method);
  const [method, setMethod] = useOption('method', methods);
  const chosen = rows[methods.indexOf(method)];
  return (
    <>
      <Panel
        title="Curves"
        operation={operation}
        about={[chosen.stale && 'Stale: the data has changed since this was measured.', ...chosen.notes]
          .filter(Boolean)
          .join(' ')}
        controls={
          <>
            <Select
              label="Method"
              value={method}
              choices={methods.map((value) => ({ value, label: label(value) }))}
              onChange={setMethod}
            />
            <Select
              label="Tested by"
              value={protocol}
              choices={protocols.map((value) => ({ value, label: value }))}
              onChange={setProtocol}
            />
          </>
        }
      >
        <Curves evaluation={chosen} />
      </Panel>
      <Panel
        title="All methods"
        about={`Tested by ${protocol}, with 95% bootstrap intervals. At equal fame, an RNA is compared only with those that have as many known links.`}
      >
        <DataTable
          title={`accuracy for ${KINDS[chosen.kind].many} by ${protocol}`}
          source={rowsOf(rows)}
          columns={COLUMNS}
          empty=""
        />
      </Panel>
    </>
  );
}
