import type { ReactNode } from 'react';
import type { Answer } from '../client/use-answer.js';
import type { Rows } from '../client/use-list.js';
import { EntityLink } from '../entity/entity-link.js';
import type { Named } from '../entity/named.js';
import type { Column } from '../table/column.js';
import { DataTable } from '../table/data-table.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { Quotation, remarksOn, yearOf } from './claim.js';
import type { Claim } from './claim.js';

interface Props {
  subject: Named;
  object: Named;
  answer: Answer<unknown> & { rows: Rows<Claim> };
}

export function EvidencePanel({ subject, object, answer }: Props): ReactNode {
  const directness: Column<Claim> = {
    title: 'Link',
    value: (claim) => (claim.object.id === object.id ? 'direct' : `subtype: ${claim.object.name}`),
    cell: (claim) =>
      claim.object.id === object.id ? (
        'Direct'
      ) : (
        <span className="muted">
          Subtype: <EntityLink entity={claim.object} />
        </span>
      ),
  };
  const columns: Column<Claim>[] = [
    {
      title: 'Claim',
      value: ({ sentence }) => sentence,
      cell: (claim) => <Quotation key={claim.id} claim={claim} />,
    },
    ...(object.kind === 'DISEASE' ? [directness] : []),
    { title: 'Year', value: ({ year }) => year, cell: yearOf, numeric: true, only: 'wide' },
    { title: 'Source', value: ({ source }) => source, only: 'wide' },
    {
      title: 'Year estimated',
      value: ({ yearEstimated }) => (yearEstimated ? 'yes' : 'no'),
      only: 'download',
    },
    { title: 'PMID', value: ({ pmid }) => pmid, only: 'download' },
    { title: 'Remarks', value: (claim) => remarksOn(claim).join('; '), only: 'download' },
    { title: 'Subject as written', value: ({ subjectAsWritten }) => subjectAsWritten, only: 'download' },
    { title: 'Object as written', value: ({ objectAsWritten }) => objectAsWritten, only: 'download' },
  ];
  return (
    <Panel
      title="Evidence"
      standing="known"
      operation={answer.operation}
      about="Every claim in its source’s own words, the newest first. A year marked “c.” is estimated from the PMID."
    >
      <Answered answer={answer}>
        {() => (
          <DataTable
            title={`evidence for ${subject.name} and ${object.name}`}
            source={answer.rows}
            columns={columns}
            pageSize={10}
            empty="Its claims have been retracted. Reload the page."
          />
        )}
      </Answered>
    </Panel>
  );
}
