import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { Rows } from '../client/use-list.js';
import { useMeta } from '../shell/use-meta.js';
import { counted } from '../ui/numbers.js';
import { saveFile } from '../ui/save-file.js';
import { Empty, Failure, Loading } from '../ui/states.js';
import type { Column } from './column.js';
import { Pager } from './pager.js';
import { TableGrid } from './table-grid.js';
import { useTable } from './use-table.js';

interface Props<Row> {
  /** Names the table for screen readers, and its download. */
  title: string;
  source: Rows<Row>;
  columns: Column<Row>[];
  /** What to do about a list with no rows. */
  empty: ReactNode;
  pageSize?: number;
}

export function DataTable<Row>({ title, source, columns, empty, pageSize = 15 }: Props<Row>): ReactNode {
  const [wantedPage, setPage] = useState(0);
  const [saving, setSaving] = useState(false);
  const rowsNeeded = saving ? Infinity : (wantedPage + 1) * pageSize;
  const { table, rows, count, waiting, error, retry } = useTable(source, columns, rowsNeeded);
  const { sorting, globalFilter } = table.getState();
  const demo = useMeta().data?.meta.demo;
  const page = Math.min(wantedPage, Math.max(0, Math.ceil(count / pageSize) - 1));

  useEffect(() => setPage(0), [sorting, globalFilter, source.total]);
  useEffect(() => {
    if (!saving || waiting) return;
    setSaving(false);
    void import('./to-csv.js').then(({ toCsv }) =>
      saveFile(new Blob([toCsv(columns, rows)], { type: 'text/csv' }), demo ? `demo ${title}` : title, 'csv'),
    );
  }, [saving, waiting]);

  if (source.total === 0) return <Empty>{empty}</Empty>;
  return (
    <div className="data-table">
      <div className="table-tools">
        <input
          type="search"
          placeholder="Filter"
          aria-label={`Filter ${title}`}
          value={globalFilter}
          onChange={(event) => table.setGlobalFilter(event.target.value)}
        />
        <span role="status">{waiting ? '' : counted(count, 'row')}</span>
        <button onClick={() => setSaving(true)}>Download CSV</button>
      </div>
      <TableGrid
        title={title}
        table={table}
        columns={columns}
        rows={waiting ? [] : rows.slice(page * pageSize, (page + 1) * pageSize)}
      />
      {waiting && (error ? <Failure error={error} retry={retry} /> : <Loading />)}
      {!waiting && count === 0 && <Empty>No row holds “{globalFilter}”. Shorten or clear the filter.</Empty>}
      {count > pageSize && <Pager page={page} pageSize={pageSize} count={count} onChange={setPage} />}
    </div>
  );
}
