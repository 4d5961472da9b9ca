import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { rowsOf } from '../client/use-list.js';
import type { Named } from '../entity/named.js';
import { actionColumn, decimalColumn, entityColumns } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { compareAddress } from './addresses.js';

export interface Matrix {
  entities: Named[];
  values: ((number | null)[] | null)[];
}

export function MatrixTable({ title, matrix }: { title: string; matrix: Matrix }): ReactNode {
  const pairs = useMemo(() => {
    const { entities, values } = matrix;
    return entities
      .flatMap((b, column) =>
        entities.slice(0, column).map((a, row) => ({ a, b, value: values[row]?.[column] })),
      )
      .sort((x, y) => (y.value ?? -1) - (x.value ?? -1));
  }, [matrix]);
  type Row = (typeof pairs)[number];
  return (
    <DataTable<Row>
      title={title}
      source={rowsOf(pairs)}
      pageSize={10}
      columns={[
        ...entityColumns<Row>('Disease', ({ a }) => a),
        ...entityColumns<Row>('Other disease', ({ b }) => b),
        decimalColumn('Similarity', ({ value }) => value),
        {
          ...actionColumn<Row>(
            'Compare',
            ({ b }) => b,
            ({ a, b }) => compareAddress(a, b),
          ),
          only: 'wide',
        },
      ]}
      empty=""
    />
  );
}
