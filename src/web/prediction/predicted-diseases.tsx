import type { ReactNode } from 'react';
import { Trust } from '../accuracy/trust.js';
import type { Kind } from '../client/graphql.js';
import { retarget, ROOT_FIELDS } from '../client/retarget.js';
import { useList } from '../client/use-list.js';
import { Checkbox } from '../ui/controls.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { useFlag } from '../ui/use-address.js';
import { PREDICTED_DISEASES } from './queries.js';
import { ABOUT_LIFT, ABOUT_SCORES, RankingTable } from './ranking-table.js';
import { useMethod } from './use-method.js';

/** The Disease Ontology's term for cancer. Most RNA research is on it, so it fills the top of most rankings. */
const CANCER = 'DOID:162';

export function PredictedDiseases({ kind, id }: { kind: Kind; id: string }): ReactNode {
  const [method, methodMenu] = useMethod(kind);
  const [outsideCancer, setOutsideCancer] = useFlag('outside-cancer');
  const answer = useList(
    retarget(PREDICTED_DISEASES, { entity: ROOT_FIELDS[kind] }),
    { id, method, filter: outsideCancer ? { outside: [CANCER] } : undefined },
    (data) => data.entity?.ranking,
  );
  const ranking = answer.data?.entity?.ranking;
  return (
    <div className="beside">
      <Panel
        title="Candidate diseases"
        standing="predicted"
        operation={answer.operation}
        about={`No source links it to these. ${ABOUT_SCORES} ${ranking?.nodes[0]?.lift ? ABOUT_LIFT : ''}`}
        controls={
          <>
            {methodMenu(ranking?.method)}
            <Checkbox label="Leave out cancers" value={outsideCancer} onChange={setOutsideCancer} />
          </>
        }
      >
        <Answered answer={answer}>
          {({ entity }) => (
            <RankingTable
              title={`predicted diseases for ${entity!.name}`}
              end="disease"
              heading="Disease"
              ranking={ranking!}
              source={answer.rows}
            />
          )}
        </Answered>
      </Panel>
      {ranking && <Trust kind={kind} method={ranking.method} evaluation={ranking.evaluation} />}
    </div>
  );
}
