import { Link } from 'wouter';
import { EntityLink, EntityLinks } from '../entity/entity-link.js';
import type { Named } from '../entity/named.js';
import { decimal, whole } from '../ui/numbers.js';
import type { Column } from './column.js';

type Extra<Row> = Partial<Column<Row>>;
type NumberOf<Row> = (row: Row) => number | null | undefined;

/** The name as a link, and in a download the id beside it. */
export function entityColumns<Row>(
  title: string,
  of: (row: Row) => Named,
  extra?: Extra<Row>,
): Column<Row>[] {
  return [
    {
      title,
      value: (row) => of(row).name,
      cell: (row) => (
        <b>
          <EntityLink entity={of(row)} />
        </b>
      ),
      ...extra,
    },
    { title: `${title} id`, value: (row) => of(row).id, only: 'download' },
  ];
}

export function entitiesColumn<Row>(
  title: string,
  of: (row: Row) => Named[],
  extra?: Extra<Row>,
): Column<Row> {
  return {
    title,
    value: (row) =>
      of(row)
        .map(({ name }) => name)
        .join('; '),
    cell: (row) => <EntityLinks entities={of(row)} most={3} />,
    ...extra,
  };
}

export function countColumn<Row>(title: string, value: NumberOf<Row>, extra?: Extra<Row>): Column<Row> {
  return {
    title,
    value,
    numeric: true,
    cell: (row) => (value(row) == null ? '–' : whole(value(row)!)),
    ...extra,
  };
}

export function decimalColumn<Row>(title: string, value: NumberOf<Row>, extra?: Extra<Row>): Column<Row> {
  return { title, value, numeric: true, cell: (row) => decimal(value(row)), ...extra };
}

/** A shared rank is marked, as the order within a tie means nothing. */
export function rankColumns<Row extends { rank: number | null; ties: number | null }>(): Column<Row>[] {
  const cell: Column<Row>['cell'] = ({ rank, ties }) => (
    <span className="rank">
      {rank && whole(rank)}
      {ties! > 1 && <small> tie of {whole(ties!)}</small>}
    </span>
  );
  return [
    { title: 'Rank', value: ({ rank }) => rank, cell },
    { title: 'Ties', value: ({ ties }) => ties, only: 'download' },
  ];
}

/** A link in each row. It is named after its row too, for those who hear the links as a list. */
export function actionColumn<Row>(
  title: string,
  of: (row: Row) => Named,
  address: (row: Row) => string,
): Column<Row> {
  return {
    title,
    cell: (row) => (
      <Link className="button" href={address(row)} aria-label={`${title} ${of(row).name}`}>
        {title}
      </Link>
    ),
  };
}

/** A download must not pass for known links, whatever its file is renamed to. */
export const PREDICTED_COLUMN: Column<unknown> = {
  title: 'Status',
  value: () => 'predicted',
  only: 'download',
};

export function liftColumn<Row extends { lift: number | null }>(): Column<Row> {
  return decimalColumn<Row>('Lift', ({ lift }) => lift, { cell: ({ lift }) => `${decimal(lift)}×` });
}
