import type { ReactNode } from 'react';
import type { Kind } from '../client/graphql.js';
import { useAnswer } from '../client/use-answer.js';
import { Caveat, LIST_CAVEAT } from '../accuracy/caveat.js';
import type { Named } from '../entity/named.js';
import { label } from '../ui/label.js';
import { Answered, Empty } from '../ui/states.js';
import { Explanation } from './explanation.js';
import { WHY_DRUG_FOR_LIST, WHY_RNA_FOR_LIST } from './queries.js';
import { DrugExplanation } from './why-drug.js';

const YOUR_GENES: Named = { id: '', name: 'your genes', kind: 'DISEASE' };

export function WhyDrugForList({ genes, drug }: { genes: string[]; drug: string }): ReactNode {
  const answer = useAnswer(WHY_DRUG_FOR_LIST, { genes, drug });
  return (
    <Answered answer={answer}>
      {({ geneList }) => (
        <DrugExplanation
          disease={YOUR_GENES}
          reasons={geneList!.drugCandidates}
          operation={answer.operation}
        />
      )}
    </Answered>
  );
}

export function WhyRnaForList(variables: { genes: string[]; kind: Kind; rna: string }): ReactNode {
  const answer = useAnswer(WHY_RNA_FOR_LIST, variables);
  return (
    <Answered answer={answer}>
      {({ geneList }) => {
        const [row] = geneList!.predictions.nodes;
        if (!row) return <Empty>It is not ranked for this list. Go back to the candidates.</Empty>;
        return (
          <Explanation
            operation={answer.operation}
            aside={<Caveat text={LIST_CAVEAT} />}
            reasoning={{
              ...row,
              disease: YOUR_GENES,
              parts: row.support.map((part) => ({ ...part, name: label(part.name) })),
              partCount: row.support.length,
              grounds: row.grounds.nodes.map(({ disease, link }) => ({ through: disease, links: [link] })),
              groundCount: row.grounds.totalCount,
            }}
          />
        );
      }}
    </Answered>
  );
}
