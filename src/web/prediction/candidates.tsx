import type { ReactNode } from 'react';
import { Trust } from '../accuracy/trust.js';
import { useList } from '../client/use-list.js';
import { EntityLinks } from '../entity/entity-link.js';
import { kindChoices, KINDS } from '../entity/kinds.js';
import { Segments } from '../ui/controls.js';
import { label } from '../ui/label.js';
import { whole } from '../ui/numbers.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { useOption } from '../ui/use-address.js';
import { CANDIDATES } from './queries.js';
import { ABOUT_LIFT, ABOUT_SCORES, RankingTable } from './ranking-table.js';
import { useMethod } from './use-method.js';

const RANKED_KINDS = ['LNCRNA', 'MIRNA', 'GENE'] as const;

interface Props {
  id: string;
  /** Shows only these, with their ranks among all. */
  shortlist?: { kind: (typeof RANKED_KINDS)[number]; among: string[] };
}

/** A disease's ranked RNAs or genes, beside the accuracy of the method. */
export function Candidates({ id, shortlist }: Props): ReactNode {
  const [kind, setKind] = useOption('kind', shortlist ? [shortlist.kind] : RANKED_KINDS);
  const [method, methodMenu] = useMethod(kind);
  const filter = shortlist && { among: shortlist.among };
  const answer = useList(CANDIDATES, { id, kind, method, filter }, (data) => data.entity?.ranking);
  const disease = answer.data?.entity;
  const ranking = disease?.ranking;
  const { many, title } = KINDS[kind];
  const reasons = [...new Set(ranking?.unranked.map(({ reason }) => reason))];

  return (
    <div className="beside">
      <Panel
        title={shortlist && disease ? `Your ${many} for ${disease.name}` : `Candidate ${many}`}
        standing="predicted"
        operation={answer.operation}
        about={`${shortlist && ranking ? `Ranks are among all ${whole(ranking.rankedCount)} candidates.` : 'No source links these to the disease or a subtype.'} ${ABOUT_SCORES} ${ranking?.nodes[0]?.lift ? ABOUT_LIFT : ''}`}
        controls={
          <>
            {!shortlist && (
              <Segments
                label="What to rank"
                value={kind}
                choices={kindChoices(RANKED_KINDS)}
                onChange={setKind}
              />
            )}
            {methodMenu(ranking?.method)}
          </>
        }
      >
        <Answered answer={answer}>
          {() => (
            <RankingTable
              title={`predicted ${many} for ${disease!.name}`}
              end="candidate"
              heading={title}
              ranking={ranking!}
              source={answer.rows}
            />
          )}
        </Answered>
        {reasons.map((reason) => (
          <p key={reason} className="small">
            <b>Not ranked ({label(reason).toLowerCase()}):</b>{' '}
            <EntityLinks
              entities={ranking!.unranked.filter((one) => one.reason === reason).map(({ entity }) => entity)}
            />
          </p>
        ))}
      </Panel>
      {ranking && (
        <Trust
          kind={kind}
          method={ranking.method}
          evaluation={ranking.evaluation}
          unlinked={disease[kind === 'MIRNA' ? 'miRnas' : 'lncRnas'].totalCount === 0}
        />
      )}
    </div>
  );
}
