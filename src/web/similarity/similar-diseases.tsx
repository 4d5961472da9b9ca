import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useList } from '../client/use-list.js';
import { actionColumn, decimalColumn, entityColumns, rankColumns } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Checkbox } from '../ui/controls.js';
import { label } from '../ui/label.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { useFlag } from '../ui/use-address.js';
import { compareAddress, heatMapAddress } from './addresses.js';
import { SIMILAR_DISEASES } from './queries.js';
import { useMeasure } from './use-measure.js';

const ENOUGH_GENES = 5;
const IN_HEAT_MAP = 12;

export function SimilarDiseases({ id }: { id: string }): ReactNode {
  const { measure, menu, description } = useMeasure();
  const [excludeLineage, setExcludeLineage] = useFlag('no-lineage', true);
  const [withGenes, setWithGenes] = useFlag('with-genes');
  const variables = { id, measure, excludeLineage, minGenes: withGenes ? ENOUGH_GENES : undefined };
  const answer = useList(SIMILAR_DISEASES, variables, (data) => data.disease?.similarDiseases);
  const nearest = answer.rows.first.slice(0, IN_HEAT_MAP).map(({ b }) => b.id);
  type Row = (typeof answer.rows.first)[number];
  return (
    <Panel
      title="Similar diseases"
      operation={answer.operation}
      about={`${description ?? ''} Ranks are among all diseases, shown or not.`}
      controls={
        <>
          {menu}
          <Checkbox
            label="Leave out its ancestors and subtypes"
            value={excludeLineage}
            onChange={setExcludeLineage}
          />
          <Checkbox
            label={`Only with ${ENOUGH_GENES} or more genes`}
            value={withGenes}
            onChange={setWithGenes}
          />
          {nearest.length > 0 && (
            <Link href={heatMapAddress([id, ...nearest], measure)}>Heat map of the nearest</Link>
          )}
        </>
      }
    >
      <Answered answer={answer}>
        {({ disease }) => (
          <DataTable<Row>
            title={`diseases like ${disease!.name} by ${label(measure)}`}
            source={answer.rows}
            columns={[
              ...rankColumns<Row>(),
              ...entityColumns<Row>('Disease', ({ b }) => b),
              decimalColumn('Similarity', ({ score }) => score),
              actionColumn(
                'Compare',
                ({ b }) => b,
                ({ b }) => compareAddress(disease!, b),
              ),
            ]}
            empty={`${disease!.similarDiseases.note ?? 'None passes these choices.'} Try another measure: Wang needs no genes.`}
          />
        )}
      </Answered>
    </Panel>
  );
}
