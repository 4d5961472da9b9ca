import type { FragmentOf } from 'gql.tada';
import type { ReactNode } from 'react';
import type { Rows } from '../client/use-list.js';
import { pairAddress } from '../entity/addresses.js';
import { EntityLink } from '../entity/entity-link.js';
import type { Column } from '../table/column.js';
import {
  actionColumn,
  decimalColumn,
  entityColumns,
  liftColumn,
  PREDICTED_COLUMN,
  rankColumns,
} from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Prose } from '../ui/states.js';
import type { RANKING } from './queries.js';

type Ranking = FragmentOf<typeof RANKING>;
type Row = Ranking['nodes'][number];

export const ABOUT_SCORES = 'A score orders the candidates and is not a probability.';
export const ABOUT_LIFT = 'Lift above 1× is more than the fame of both ends would predict.';

interface Props {
  title: string;
  /** The end that differs from row to row. */
  end: 'candidate' | 'disease';
  heading: string;
  ranking: Ranking;
  source: Rows<Row>;
}

export function RankingTable({ title, end, heading, ranking: { method, note }, source }: Props): ReactNode {
  const name = (row: Row): ReactNode => (
    <>
      <b>
        <EntityLink entity={row[end]} />
      </b>
      {end === 'candidate' && <small className="gloss">{row.candidate.description}</small>}
      {row.knownForParents.length > 0 && (
        <small className="caveat">Known for broader terms: {parentsOf(row)}</small>
      )}
    </>
  );
  const columns: Column<Row>[] = [
    ...rankColumns<Row>(),
    ...entityColumns<Row>(heading, (row) => row[end], { cell: name }),
    decimalColumn('Score', ({ score }) => score),
    ...(source.first[0]?.lift == null ? [] : [liftColumn<Row>()]),
    { title: 'Known for broader diseases', value: parentsOf, only: 'download' },
    { title: 'Method', value: () => method, only: 'download' },
    PREDICTED_COLUMN,
    actionColumn(
      'Why?',
      (row) => row[end],
      ({ candidate, disease }) => pairAddress(candidate, disease, method),
    ),
  ];
  const empty = (
    <>
      <Prose text={note ?? 'Nothing is ranked.'} /> Try another choice above, or see the known links.
    </>
  );
  return (
    <DataTable
      key={method + heading}
      title={`${title} by ${method.toLowerCase()}`}
      source={source}
      columns={columns}
      empty={empty}
    />
  );
}

const parentsOf = ({ knownForParents }: Row): string => knownForParents.map(({ name }) => name).join(', ');
