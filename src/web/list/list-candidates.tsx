import { lazy } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Caveat, LIST_CAVEAT } from '../accuracy/caveat.js';
import { useList } from '../client/use-list.js';
import { DrugRanking } from '../drugs/drug-ranking.js';
import { viewAddress } from '../entity/addresses.js';
import { kindChoices, KINDS } from '../entity/kinds.js';
import { ABOUT_LIFT, ABOUT_SCORES } from '../prediction/ranking-table.js';
import {
  actionColumn,
  decimalColumn,
  entityColumns,
  liftColumn,
  PREDICTED_COLUMN,
  rankColumns,
} from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Segments } from '../ui/controls.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { useAddress, useOption } from '../ui/use-address.js';
import { DRUGS_NEAR, RNAS_NEAR } from './queries.js';

const WhyRna = lazy(async () => ({ default: (await import('../why/why-for-list.js')).WhyRnaForList }));
const WhyDrug = lazy(async () => ({ default: (await import('../why/why-for-list.js')).WhyDrugForList }));

const RNA_KINDS = ['LNCRNA', 'MIRNA'] as const;

/** This same view, with or without one candidate opened. */
const addressWith = (why?: string): string =>
  viewAddress('/list', { ...Object.fromEntries(new URLSearchParams(location.search)), why }) + location.hash;

const back = (): ReactNode => (
  <p className="back">
    <Link href={addressWith()}>← All candidates</Link>
  </p>
);

export function ListRnas({ genes }: { genes: string[] }): ReactNode {
  const why = useAddress()[0].get('why');
  const [kind, setKind] = useOption('kind', RNA_KINDS);
  const answer = useList(RNAS_NEAR, { genes, kind }, (data) => data.geneList?.predictions);
  const { many, title } = KINDS[kind];
  type Row = (typeof answer.rows.first)[number];
  if (why)
    return (
      <>
        {back()}
        <WhyRna genes={genes} kind={kind} rna={why} />
      </>
    );
  return (
    <div className="beside">
      <Panel
        title={`Candidate ${many}`}
        standing="predicted"
        operation={answer.operation}
        about={`${ABOUT_SCORES} ${ABOUT_LIFT}`}
        controls={
          <Segments label="What to rank" value={kind} choices={kindChoices(RNA_KINDS)} onChange={setKind} />
        }
      >
        <Answered answer={answer}>
          {() => (
            <DataTable<Row>
              title={`predicted ${many} for my genes`}
              source={answer.rows}
              columns={[
                ...rankColumns<Row>(),
                ...entityColumns<Row>(title, ({ candidate }) => candidate),
                decimalColumn('Score', ({ score }) => score),
                liftColumn<Row>(),
                PREDICTED_COLUMN,
                actionColumn(
                  'Why?',
                  ({ candidate }) => candidate,
                  ({ candidate }) => addressWith(candidate.id),
                ),
              ]}
              empty="None can be ranked. Add genes that have known diseases."
            />
          )}
        </Answered>
      </Panel>
      <Caveat text={LIST_CAVEAT} />
    </div>
  );
}

export function ListDrugs({ genes }: { genes: string[] }): ReactNode {
  const why = useAddress()[0].get('why');
  const answer = useList(DRUGS_NEAR, { genes }, (data) => data.geneList?.drugCandidates);
  if (why)
    return (
      <>
        {back()}
        <WhyDrug genes={genes} drug={why} />
      </>
    );
  return (
    <DrugRanking
      subject="my genes"
      answer={answer}
      caveat={answer.data?.geneList?.drugCandidates.caveat}
      whyAddress={({ id }) => addressWith(id)}
    />
  );
}
