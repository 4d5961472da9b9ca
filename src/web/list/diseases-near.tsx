import type { ReactNode } from 'react';
import { useChoices } from '../client/use-choices.js';
import { useList } from '../client/use-list.js';
import { countColumn, decimalColumn, entityColumns, rankColumns } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Select } from '../ui/controls.js';
import { label } from '../ui/label.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { useOption } from '../ui/use-address.js';
import { Dropped } from './dropped.js';
import { DISEASES_NEAR } from './queries.js';

const MEASURES = ['GENE_PROFILE', 'INFORMATION_FLOW', 'INF_DIS_SIM'] as const;

export function DiseasesNear({ genes }: { genes: string[] }): ReactNode {
  const [measure, setMeasure] = useOption('measure', MEASURES);
  const choices = useChoices<(typeof MEASURES)[number]>('GeneListMeasure');
  const answer = useList(DISEASES_NEAR, { genes, measure }, (data) => data.geneList?.similarDiseases);
  type Row = (typeof answer.rows.first)[number];
  return (
    <Panel
      title="Diseases like your genes"
      operation={answer.operation}
      about="Your genes are treated as a disease of their own, and compared with every other."
      controls={<Select label="Measure" value={measure} choices={choices} onChange={setMeasure} />}
    >
      <Answered answer={answer}>
        {({ geneList }) => (
          <>
            <Dropped dropped={geneList!.dropped} />
            <DataTable<Row>
              title={`diseases like my genes by ${label(measure)}`}
              source={answer.rows}
              columns={[
                ...rankColumns<Row>(),
                ...entityColumns<Row>('Disease', ({ disease }) => disease),
                countColumn('Shared genes', ({ sharedGenes }) => sharedGenes.totalCount),
                decimalColumn('Similarity', ({ score }) => score),
              ]}
              empty="This measure finds none. Try another, or add genes."
            />
          </>
        )}
      </Answered>
    </Panel>
  );
}
