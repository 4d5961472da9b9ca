import type { ReactNode } from 'react';
import { useList } from '../client/use-list.js';
import { decimalColumn, entityColumns } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { INTERACTORS, PROCESSES } from './queries.js';

export function GeneFunction({ id }: { id: string }): ReactNode {
  const interactors = useList(INTERACTORS, { id }, (data) => data.gene?.interactors);
  const processes = useList(PROCESSES, { id }, (data) => data.gene?.processes);
  type Interactor = (typeof interactors.rows.first)[number];
  return (
    <div className="halves">
      <Panel title="Network neighbours" standing="known" operation={interactors.operation}>
        <Answered answer={interactors}>
          {({ gene }) => (
            <DataTable<Interactor>
              title={`network neighbours of ${gene!.name}`}
              source={interactors.rows}
              columns={[
                ...entityColumns<Interactor>('Gene', ({ node }) => node),
                decimalColumn('Weight', ({ weight }) => weight),
                { title: 'Network', value: ({ network }) => network },
              ]}
              empty={
                <>
                  No gene network that is loaded holds it. Add one with <code>nosograph import FILE</code>.
                </>
              }
            />
          )}
        </Answered>
      </Panel>
      <Panel title="Biological processes" standing="known" operation={processes.operation}>
        <Answered answer={processes}>
          {({ gene }) => (
            <DataTable
              title={`processes of ${gene!.name}`}
              source={processes.rows}
              columns={[
                { title: 'Process', value: ({ name }) => name },
                { title: 'GO id', value: ({ id }) => id },
              ]}
              empty={
                <>
                  It has no Gene Ontology annotation here. <code>nosograph load public</code> brings them.
                </>
              }
            />
          )}
        </Answered>
      </Panel>
    </div>
  );
}
