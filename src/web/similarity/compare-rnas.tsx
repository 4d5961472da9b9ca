import type { ReactNode } from 'react';
import type { Kind } from '../client/graphql.js';
import { useList } from '../client/use-list.js';
import { TwoPage } from '../entity/two-page.js';
import { decimalColumn, entityColumns } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Facts } from '../ui/facts.js';
import { decimal } from '../ui/numbers.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { DISEASE_PAIRS } from './queries.js';

export function CompareRnas(variables: { kind: Kind; a: string; b: string }): ReactNode {
  const answer = useList(DISEASE_PAIRS, variables, (data) => data.rnaSimilarity?.diseasePairs);
  type Row = (typeof answer.rows.first)[number];
  return (
    <Answered answer={answer}>
      {({ rnaSimilarity }) => {
        const { a, b, similarity, z, undefinedReason } = rnaSimilarity!;
        return (
          <TwoPage a={a} b={b} eyebrow="Comparison">
            <Panel
              title="What makes them alike"
              operation={answer.operation}
              about="Each known disease of one is paired with its best match among the other’s. The contributions add up to the similarity."
            >
              <Facts
                facts={[
                  ['Similarity', decimal(similarity), 'from 0 to 1'],
                  ['z', decimal(z), 'among all pairs'],
                ]}
              />
              <DataTable<Row>
                title={`disease pairs of ${a.name} and ${b.name}`}
                source={answer.rows}
                columns={[
                  ...entityColumns<Row>(`Disease of ${a.name}`, ({ diseaseOfA }) => diseaseOfA),
                  ...entityColumns<Row>(`Paired disease of ${b.name}`, ({ diseaseOfB }) => diseaseOfB),
                  decimalColumn('InfDisSim', (row) => row.similarity, { only: 'wide' }),
                  decimalColumn('Contribution', ({ contribution }) => contribution),
                ]}
                empty={`${undefinedReason ?? 'None of their diseases are alike.'} See the known links of each.`}
              />
            </Panel>
          </TwoPage>
        );
      }}
    </Answered>
  );
}
