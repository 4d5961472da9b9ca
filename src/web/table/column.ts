import type { ReactNode } from 'react';

export type Cell = string | number | null | undefined;

export interface Column<Row> {
  title: string;
  /** What is sorted, filtered and downloaded. A column without one holds an action. */
  value?(row: Row): Cell;
  cell?(row: Row): ReactNode;
  numeric?: boolean;
  /** `wide` columns give way at phone width. */
  only?: 'download' | 'wide';
}
