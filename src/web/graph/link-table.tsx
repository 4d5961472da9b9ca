import type { FragmentOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { rowsOf } from '../client/use-list.js';
import { linkAddress } from '../entity/addresses.js';
import { countColumn, entityColumns } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { label } from '../ui/label.js';
import type { DRAWN_LINK } from './queries.js';

type Row = FragmentOf<typeof DRAWN_LINK>;

export function LinkTable({ title, links }: { title: string; links: Row[] }): ReactNode {
  const evidence = (link: Row): ReactNode => {
    const address = linkAddress(link);
    return (
      address && (
        <Link
          className="button"
          href={address}
          aria-label={`Evidence ${link.subject.name} and ${link.object.name}`}
        >
          Evidence
        </Link>
      )
    );
  };
  return (
    <details>
      <summary>These links as a table, with their evidence</summary>
      <DataTable<Row>
        title={title}
        source={rowsOf(links)}
        columns={[
          ...entityColumns<Row>('From', ({ subject }) => subject),
          ...entityColumns<Row>('To', ({ object }) => object),
          {
            title: 'Type',
            value: ({ type }) => (type === 'IS_A' ? 'Subtype of' : label(type).replace(' ', '–')),
            only: 'wide',
          },
          countColumn('Papers', ({ paperCount }) => paperCount),
          { title: 'Evidence', cell: evidence },
        ]}
        empty=""
      />
    </details>
  );
}
