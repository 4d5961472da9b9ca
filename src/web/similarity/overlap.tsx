import type { ReactNode } from 'react';
import { useList } from '../client/use-list.js';
import { kindChoices, KINDS } from '../entity/kinds.js';
import type { Named } from '../entity/named.js';
import { MOLECULE_KINDS } from '../molecule/molecule-page.js';
import { countColumn, entityColumns } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Segments } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';
import { decimal, whole } from '../ui/numbers.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { useOption } from '../ui/use-address.js';
import { OVERLAP } from './queries.js';

export function Overlap({ a, b }: { a: Named; b: Named }): ReactNode {
  const [kind, setKind] = useOption('shared', MOLECULE_KINDS);
  const answer = useList(OVERLAP, { a: a.id, b: b.id, kind }, (data) => data.diseaseOverlap?.shared);
  const { many, title } = KINDS[kind];
  type Row = (typeof answer.rows.first)[number];
  return (
    <Panel
      title={`Shared ${many}`}
      standing="known"
      operation={answer.operation}
      controls={
        <Segments
          label="What they share"
          value={kind}
          choices={kindChoices(MOLECULE_KINDS)}
          onChange={setKind}
        />
      }
    >
      <Answered answer={answer}>
        {({ diseaseOverlap }) => {
          const { countA, countB, sharedCount, expected, p, undefinedReason } = diseaseOverlap!;
          return (
            <>
              <Facts
                facts={[
                  ['Shared', whole(sharedCount), `of ${whole(countA)} and ${whole(countB)}`],
                  ['By chance', decimal(expected), 'with links shuffled'],
                  ['p', decimal(p), undefinedReason ?? 'uncorrected'],
                ]}
              />
              <DataTable<Row>
                title={`${many} shared by ${a.name} and ${b.name}`}
                source={answer.rows}
                columns={[
                  ...entityColumns<Row>(title, ({ entity }) => entity),
                  countColumn('Papers, first', ({ linkToA }) => linkToA.paperCount),
                  countColumn('Papers, second', ({ linkToB }) => linkToB.paperCount),
                  countColumn('Other diseases', ({ otherDiseaseCount }) => otherDiseaseCount, {
                    only: 'wide',
                  }),
                ]}
                empty={`They share no ${many}. Try another kind above.`}
              />
            </>
          );
        }}
      </Answered>
    </Panel>
  );
}
