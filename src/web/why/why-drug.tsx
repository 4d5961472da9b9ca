import type { FragmentOf } from 'gql.tada';
import type { ReactNode } from 'react';
import type { Operation } from '../client/ask.js';
import { useAnswer } from '../client/use-answer.js';
import { Caveat } from '../accuracy/caveat.js';
import type { Named } from '../entity/named.js';
import { Answered, Empty } from '../ui/states.js';
import { Explanation } from './explanation.js';
import { WHY_DRUG } from './queries.js';
import type { DRUG_REASONS } from './queries.js';

const MEANINGS = {
  SIMILAR_DISEASE: 'The drug is known for this similar disease.',
  TARGET: 'The drug acts on this gene of the disease.',
};

export function WhyDrug({ candidate, disease }: { candidate: Named; disease: Named }): ReactNode {
  const answer = useAnswer(WHY_DRUG, { drug: candidate.id, disease: disease.id });
  return (
    <Answered answer={answer}>
      {(data) => (
        <DrugExplanation
          disease={disease}
          reasons={data.disease!.drugCandidates}
          operation={answer.operation}
        />
      )}
    </Answered>
  );
}

interface Props {
  disease: Named;
  reasons: FragmentOf<typeof DRUG_REASONS>;
  operation: Operation;
}

export function DrugExplanation({
  disease,
  reasons: {
    nodes: [row],
    rankedCount,
    caveat,
  },
  operation,
}: Props): ReactNode {
  if (!row)
    return <Empty>Neither a similar disease nor a target points to this drug. Look for paths instead.</Empty>;
  return (
    <Explanation
      operation={operation}
      aside={<Caveat text={caveat} />}
      reasoning={{
        ...row,
        candidate: row.drug,
        disease,
        rankedCount,
        parts: row.support.nodes.map(({ through, route, contribution }) => ({
          name: through.name,
          description: MEANINGS[route],
          contribution,
        })),
        partCount: row.support.totalCount,
        grounds: row.grounds.nodes,
        groundCount: row.grounds.totalCount,
      }}
    />
  );
}
