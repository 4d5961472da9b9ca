import type { ReactNode } from 'react';
import { useList } from '../client/use-list.js';
import { pairAddress } from '../entity/addresses.js';
import { DrugRanking } from './drug-ranking.js';
import { DRUG_CANDIDATES } from './queries.js';

export function DrugCandidates({ id }: { id: string }): ReactNode {
  const answer = useList(DRUG_CANDIDATES, { id }, (data) => data.disease?.drugCandidates);
  const disease = answer.data?.disease;
  return (
    <DrugRanking
      subject={disease?.name}
      answer={answer}
      caveat={disease?.drugCandidates.caveat}
      whyAddress={(drug) => pairAddress(drug, disease!)}
    />
  );
}
