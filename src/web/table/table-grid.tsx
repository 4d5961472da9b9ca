import type { Table } from '@tanstack/react-table';
import type { ReactNode } from 'react';
import type { Column } from './column.js';

interface Props<Row> {
  title: string;
  table: Table<Row>;
  columns: Column<Row>[];
  rows: Row[];
}

const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;

export function TableGrid<Row>({ title, table, columns, rows }: Props<Row>): ReactNode {
  const shown = columns.filter(({ only }) => only !== 'download');
  const classOf = ({ numeric, only, value }: Column<Row>): string =>
    [numeric && 'numeric', only, !value && 'action'].filter(Boolean).join(' ');
  return (
    <div className="scroller" tabIndex={0} role="group" aria-label={title}>
      <table>
        <thead>
          <tr>
            {shown.map((column) => {
              const sortable = table.getColumn(column.title)!;
              const order = sortable.getIsSorted();
              return (
                <th
                  key={column.title}
                  scope="col"
                  className={classOf(column)}
                  aria-sort={order ? ARIA_SORT[order] : undefined}
                >
                  {column.value ? (
                    <button onClick={() => sortable.toggleSorting()}>{column.title}</button>
                  ) : (
                    <span className="unseen">{column.title}</span>
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at}>
              {shown.map((column) => (
                <td key={column.title} className={classOf(column)}>
                  {(column.cell ?? column.value)?.(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
