import type { ReactNode } from 'react';
import { Trust } from '../accuracy/trust.js';
import type { LinkType } from '../client/graphql.js';
import { useAnswer } from '../client/use-answer.js';
import { KINDS } from '../entity/kinds.js';
import type { Named } from '../entity/named.js';
import { useMethod } from '../prediction/use-method.js';
import { label } from '../ui/label.js';
import { Panel } from '../ui/panel.js';
import { Answered, Empty, Prose } from '../ui/states.js';
import { Explanation } from './explanation.js';
import { WHY } from './queries.js';
import type { Ground } from './reasoning.js';

export function WhyCandidate({ candidate, disease }: { candidate: Named; disease: Named }): ReactNode {
  const { kind } = candidate;
  const [asked, methodMenu] = useMethod(kind);
  const answer = useAnswer(WHY, { kind, candidate: candidate.id, disease: disease.id, method: asked });
  const ranking = answer.data?.disease?.predictions;
  const prediction = ranking?.nodes[0];
  const meanings = {
    DISEASE: 'What comes through this other disease.',
    RNA: `What comes through this other ${KINDS[kind].one}.`,
  };

  const grounds = (prediction?.grounds.nodes ?? []).flatMap(
    ({ via, entity: through, evidence }): Ground[] => {
      if (!through) return [];
      const [subject, object] = via === 'DISEASE' ? [candidate, through] : [through, disease];
      const link = { type: `${subject.kind}_DISEASE` as LinkType, subject, object, evidence };
      return [{ through, links: evidence.totalCount > 0 ? [link] : [] }];
    },
  );

  return (
    <>
      <div className="controls">{methodMenu(ranking?.method)}</div>
      <Answered answer={answer}>
        {() =>
          prediction ? (
            <Explanation
              operation={answer.operation}
              aside={<Trust kind={kind} method={ranking.method} evaluation={ranking.evaluation} />}
              reasoning={{
                ...prediction,
                candidate,
                disease,
                rankedCount: ranking.rankedCount,
                parts: prediction.support.nodes.map((part) =>
                  part.via === 'INGREDIENT'
                    ? { ...part, name: label(part.name) }
                    : { ...part, description: meanings[part.via] },
                ),
                partCount: prediction.support.totalCount,
                grounds,
                groundCount: prediction.grounds.totalCount,
              }}
            />
          ) : (
            <Panel title="Not ranked" operation={answer.operation}>
              <Empty>
                <Prose
                  text={ranking!.note ?? `This method knows too little of ${candidate.name} to rank it.`}
                />{' '}
                Try another method, or look for paths.
              </Empty>
            </Panel>
          )
        }
      </Answered>
    </>
  );
}
