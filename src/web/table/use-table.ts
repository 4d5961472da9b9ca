import { useQuery } from '@tanstack/react-query';
import {
  getCoreRowModel,
  getFilteredRowModel,
  getSortedRowModel,
  useReactTable,
} from '@tanstack/react-table';
import type { ColumnDef, SortingState, Table } from '@tanstack/react-table';
import { useState } from 'react';
import type { Rows } from '../client/use-list.js';
import type { Column } from './column.js';

interface TableState<Row> {
  table: Table<Row>;
  /** The rows that pass the filter, in order. */
  rows: Row[];
  count: number;
  /** Whether the rest of the list is needed, and not here yet. */
  waiting: boolean;
  error: Error | null;
  retry(): void;
}

/** Sorting and filtering are of the whole list, never of the rows that happen to be here: it is fetched first. */
export function useTable<Row>(
  source: Rows<Row>,
  columns: Column<Row>[],
  rowsNeeded: number,
): TableState<Row> {
  const [sorting, onSortingChange] = useState<SortingState>([]);
  const [globalFilter, onGlobalFilterChange] = useState('');
  const { first, total, operation, fetchAll } = source;
  const needsAll =
    first.length < total && (sorting.length > 0 || globalFilter !== '' || rowsNeeded > first.length);
  const all = useQuery({
    queryKey: ['all', operation, operation && first],
    queryFn: ({ signal }) => fetchAll!(signal),
    enabled: needsAll,
  });

  const table = useReactTable({
    data: all.data ?? first,
    columns: columns.map(toDefinition),
    state: { sorting, globalFilter },
    onSortingChange,
    onGlobalFilterChange,
    getColumnCanGlobalFilter: () => true,
    autoResetAll: false,
    getCoreRowModel: getCoreRowModel(),
    getFilteredRowModel: getFilteredRowModel(),
    getSortedRowModel: getSortedRowModel(),
  });
  const rows = table.getRowModel().rows.map(({ original }) => original);
  const waiting = needsAll && !all.data;
  const count = globalFilter ? rows.length : total;
  return { table, rows, count, waiting, error: waiting ? all.error : null, retry: () => void all.refetch() };
}

const byText = new Intl.Collator('en', { numeric: true }).compare;

function toDefinition<Row>({ title, value, numeric, only }: Column<Row>): ColumnDef<Row> {
  return {
    id: title,
    accessorFn: value && ((row) => value(row) ?? undefined),
    sortingFn: (a, b, id) =>
      typeof a.getValue(id) === 'number'
        ? a.getValue<number>(id) - b.getValue<number>(id)
        : byText(a.getValue(id), b.getValue(id)),
    sortUndefined: 'last',
    sortDescFirst: numeric ?? false,
    // Typing 21 should find miR-21, not every score with those digits.
    enableGlobalFilter: !numeric && only !== 'download' && title !== 'Rank',
  };
}
