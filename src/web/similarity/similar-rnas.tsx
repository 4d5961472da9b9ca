import type { ReactNode } from 'react';
import type { Kind } from '../client/graphql.js';
import { retarget, ROOT_FIELDS } from '../client/retarget.js';
import { useList } from '../client/use-list.js';
import { KINDS } from '../entity/kinds.js';
import { actionColumn, decimalColumn, entityColumns } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Checkbox } from '../ui/controls.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { useFlag } from '../ui/use-address.js';
import { compareAddress } from './addresses.js';
import { SIMILAR_RNAS } from './queries.js';

const ENOUGH_DISEASES = 3;

export function SimilarRnas({ kind, id }: { kind: Kind; id: string }): ReactNode {
  const [studied, setStudied] = useFlag('studied');
  const variables = { id, minDiseases: studied ? ENOUGH_DISEASES : undefined };
  const answer = useList(
    retarget(SIMILAR_RNAS, { entity: ROOT_FIELDS[kind] }),
    variables,
    (data) => data.entity?.similarRnas,
  );
  const { many, title } = KINDS[kind];
  type Row = (typeof answer.rows.first)[number];
  return (
    <Panel
      title={`Similar ${many}`}
      operation={answer.operation}
      about="How alike their known diseases are, from 0 to 1. z counts standard deviations above the mean of all pairs."
      controls={
        <Checkbox
          label={`Only with ${ENOUGH_DISEASES} or more diseases`}
          value={studied}
          onChange={setStudied}
        />
      }
    >
      <Answered answer={answer}>
        {({ entity }) => (
          <DataTable<Row>
            title={`${many} like ${entity!.name}`}
            source={answer.rows}
            columns={[
              ...entityColumns<Row>(title, ({ b }) => b),
              decimalColumn('Similarity', ({ similarity }) => similarity),
              decimalColumn('z', ({ z }) => z, { only: 'wide' }),
              actionColumn(
                'Compare',
                ({ b }) => b,
                ({ b }) => compareAddress({ id }, b),
              ),
            ]}
            empty="RNAs are compared by their known diseases, and none is like this one’s. See its known links."
          />
        )}
      </Answered>
    </Panel>
  );
}
