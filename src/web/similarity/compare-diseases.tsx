import type { ReactNode } from 'react';
import { useList } from '../client/use-list.js';
import { TwoPage } from '../entity/two-page.js';
import { decimalColumn, entityColumns } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Facts } from '../ui/facts.js';
import { decimal, percent } from '../ui/numbers.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { Overlap } from './overlap.js';
import { COMPARISON } from './queries.js';

export function CompareDiseases(variables: { a: string; b: string }): ReactNode {
  const answer = useList(COMPARISON, variables, (data) => data.diseaseSimilarity?.genes);
  type Row = (typeof answer.rows.first)[number];
  return (
    <Answered answer={answer}>
      {({ diseaseSimilarity }) => {
        const { a, b, geneProfile, infDisSim, informationFlow, wang, lin } = diseaseSimilarity!;
        const ownerOf = ({ inA, inB }: Row): string =>
          inA && inB ? 'both' : inA ? a.name : inB ? b.name : 'neither';
        return (
          <TwoPage a={a} b={b} eyebrow="Comparison">
            <Panel
              title="How alike they are"
              about="Each measure has its own scale. A dash means that a disease lacks the genes or the term that it needs."
            >
              <Facts
                facts={[
                  ['Gene profile', decimal(geneProfile), 'by genes'],
                  ['Information flow', decimal(informationFlow), 'by the gene network'],
                  ['InfDisSim', decimal(infDisSim), 'by network and ontology'],
                  ['Lin', decimal(lin), 'by ontology and genes'],
                  ['Wang', decimal(wang), 'by the ontology'],
                ]}
              />
            </Panel>
            <div className="halves">
              <Overlap a={a} b={b} />
              <Panel
                title="Genes that carry the flow"
                operation={answer.operation}
                about="Where the two diseases’ information flows meet in the gene network."
              >
                <DataTable<Row>
                  title={`genes that carry the flow between ${a.name} and ${b.name}`}
                  source={answer.rows}
                  columns={[
                    ...entityColumns<Row>('Gene', ({ gene }) => gene),
                    { title: 'A gene of', value: ownerOf },
                    decimalColumn('Share', ({ share }) => share, { cell: ({ share }) => percent(share) }),
                  ]}
                  empty="No information flows between them. Compare broader diseases, which have more genes."
                />
              </Panel>
            </div>
          </TwoPage>
        );
      }}
    </Answered>
  );
}
