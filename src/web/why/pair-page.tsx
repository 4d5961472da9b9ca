import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer } from '../client/use-answer.js';
import { useList } from '../client/use-list.js';
import { viewAddress } from '../entity/addresses.js';
import { EntityLink } from '../entity/entity-link.js';
import type { Named } from '../entity/named.js';
import { EvidencePanel } from '../evidence/evidence-panel.js';
import { PAIR_EVIDENCE } from '../evidence/queries.js';
import { MOLECULE_KINDS } from '../molecule/molecule-page.js';
import { Page } from '../ui/page.js';
import { Standing } from '../ui/standing.js';
import { Answered } from '../ui/states.js';
import { useAddress, useOption } from '../ui/use-address.js';
import { PAIR } from './queries.js';
import { WhyCandidate } from './why-candidate.js';
import { WhyDrug } from './why-drug.js';

/** One candidate and one disease: the evidence if they are linked, and else why they are predicted to be. */
export function PairPage(): ReactNode {
  const [parameters] = useAddress();
  const [kind] = useOption('kind', MOLECULE_KINDS);
  const answer = useAnswer(PAIR, {
    kind,
    candidate: parameters.get('candidate') ?? '',
    disease: parameters.get('disease') ?? '',
  });
  return (
    <Answered answer={answer}>
      {({ pair }) => {
        const { candidate, disease, known, direct } = pair!;
        const ends = [<EntityLink entity={candidate} />, <EntityLink entity={disease} />];
        const paths = (
          <Link href={viewAddress('/paths', { from: candidate.id, to: disease.id })}>
            See the paths between them
          </Link>
        );
        const Why = kind === 'DRUG' ? WhyDrug : WhyCandidate;
        return known ? (
          <Page
            title={`${candidate.name} in ${disease.name}`}
            eyebrow={<Standing is="known" />}
            heading={
              <>
                {ends[0]} in {ends[1]}
              </>
            }
            lead={
              <p>
                {direct
                  ? 'At least one source reports this link.'
                  : 'It is reported only for subtypes of the disease.'}{' '}
                {paths}.
              </p>
            }
          >
            <PairEvidence candidate={candidate} disease={disease} />
          </Page>
        ) : (
          <Page
            title={`Why ${candidate.name} for ${disease.name}?`}
            eyebrow={<Standing is="predicted" />}
            heading={
              <>
                Why {ends[0]} for {ends[1]}?
              </>
            }
            lead={<p>No source that is loaded reports this link. It is a hypothesis. {paths}.</p>}
          >
            <Why candidate={candidate} disease={disease} />
          </Page>
        );
      }}
    </Answered>
  );
}

function PairEvidence({ candidate, disease }: { candidate: Named; disease: Named }): ReactNode {
  const answer = useList(
    PAIR_EVIDENCE,
    { kind: candidate.kind, candidate: candidate.id, disease: disease.id },
    (data) => data.pair?.evidence,
  );
  return <EvidencePanel subject={candidate} object={disease} answer={answer} />;
}
