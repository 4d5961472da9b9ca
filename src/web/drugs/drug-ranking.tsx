import type { FragmentOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { Caveat } from '../accuracy/caveat.js';
import type { Answer } from '../client/use-answer.js';
import type { Rows } from '../client/use-list.js';
import { EntityLink } from '../entity/entity-link.js';
import type { Named } from '../entity/named.js';
import {
  actionColumn,
  decimalColumn,
  entitiesColumn,
  entityColumns,
  PREDICTED_COLUMN,
  rankColumns,
} from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import type { DRUG_RANKING } from './queries.js';

type Row = FragmentOf<typeof DRUG_RANKING>['nodes'][number];

interface Props {
  subject?: string;
  answer: Answer<unknown> & { rows: Rows<Row> };
  caveat?: string;
  whyAddress(drug: Named): string;
}

export function DrugRanking({ subject, answer, caveat, whyAddress }: Props): ReactNode {
  const name = ({ drug, symptomatic }: Row): ReactNode => (
    <>
      <b>
        <EntityLink entity={drug} />
      </b>
      {symptomatic && <small className="caveat">Known only to relieve symptoms</small>}
    </>
  );
  return (
    <div className="beside">
      <Panel
        title="Candidate drugs"
        standing="predicted"
        operation={answer.operation}
        about="The drugs of similar diseases, and those that act on its genes."
      >
        <Answered answer={answer}>
          {() => (
            <DataTable<Row>
              title={`predicted drugs for ${subject}`}
              source={answer.rows}
              columns={[
                ...rankColumns<Row>(),
                ...entityColumns<Row>('Drug', ({ drug }) => drug, { cell: name }),
                entitiesColumn(
                  'Mainly through',
                  ({ support }) => support.nodes.map(({ through }) => through),
                  { only: 'wide' },
                ),
                decimalColumn('Score', ({ score }) => score),
                {
                  title: 'Symptomatic',
                  value: ({ symptomatic }) => (symptomatic ? 'yes' : 'no'),
                  only: 'download',
                },
                PREDICTED_COLUMN,
                actionColumn(
                  'Why?',
                  ({ drug }) => drug,
                  ({ drug }) => whyAddress(drug),
                ),
              ]}
              empty="No drug is linked to a similar disease or to one of these genes. Try a broader disease, or import drug links."
            />
          )}
        </Answered>
      </Panel>
      {caveat && <Caveat text={caveat} />}
    </div>
  );
}
