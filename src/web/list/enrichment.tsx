import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import type { Kind } from '../client/graphql.js';
import { useList } from '../client/use-list.js';
import type { Column } from '../table/column.js';
import { countColumn, decimalColumn, entitiesColumn, entityColumns } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Checkbox } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';
import { decimal, whole } from '../ui/numbers.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { useFlag } from '../ui/use-address.js';
import { Dropped } from './dropped.js';
import { ENRICHMENT } from './queries.js';

type Row = NonNullable<ResultOf<typeof ENRICHMENT>['enrichment']>['nodes'][number];

const SIGNIFICANT = 0.05;

const COLUMNS: Column<Row>[] = [
  ...entityColumns<Row>('Disease', ({ disease }) => disease),
  entitiesColumn('Hits (first 10)', ({ hits }) => hits.nodes.map(({ subject }) => subject), { only: 'wide' }),
  countColumn('In list (k)', ({ hitCount }) => hitCount),
  countColumn('List size (n)', ({ listSize }) => listSize, { only: 'download' }),
  countColumn('In all (K)', ({ diseaseSize }) => diseaseSize, { only: 'wide' }),
  countColumn('Background size (N)', ({ backgroundSize }) => backgroundSize, { only: 'download' }),
  decimalColumn('Fold', ({ foldEnrichment }) => foldEnrichment),
  decimalColumn('p', ({ p }) => p, { only: 'wide' }),
  decimalColumn('FDR', ({ fdr }) => fdr, {
    cell: ({ fdr }) => (fdr <= SIGNIFICANT ? <strong>{decimal(fdr)}</strong> : decimal(fdr)),
  }),
];

export function Enrichment({
  kind,
  ids,
  background,
}: {
  kind: Kind;
  ids: string[];
  background: string[];
}): ReactNode {
  const [includeDescendants, setIncludeDescendants] = useFlag('subtypes');
  const variables = {
    kind,
    ids,
    includeDescendants,
    background: background.length > 0 ? background : undefined,
  };
  const answer = useList(ENRICHMENT, variables, (data) => data.enrichment);
  return (
    <Panel
      title="Over-represented diseases"
      standing="known"
      operation={answer.operation}
      about={`A hypergeometric test on known links, without those that only large screens report. An FDR of at most ${SIGNIFICANT} is in bold.`}
      controls={
        <Checkbox label="Include subtypes" value={includeDescendants} onChange={setIncludeDescendants} />
      }
    >
      <Answered answer={answer}>
        {({ enrichment }) => {
          const { listSize, backgroundSize, testedCount, dropped, droppedBackground } = enrichment!;
          const whose =
            background.length > 0
              ? `yours, less ${whole(droppedBackground.length)} unmatched or unlinked`
              : 'all with a known disease';
          return (
            <>
              <Facts
                facts={[
                  ['List (n)', whole(listSize), `of your ${whole(ids.length)}`],
                  ['Background (N)', whole(backgroundSize), whose],
                  ['Diseases tested', whole(testedCount)],
                ]}
              />
              <Dropped dropped={dropped} />
              <DataTable
                title="enrichment of my list"
                source={answer.rows}
                columns={COLUMNS}
                empty="No tested disease is linked to anything on your list. Include subtypes, or bring a longer list."
              />
            </>
          );
        }}
      </Answered>
    </Panel>
  );
}
