import type { ReactNode } from 'react';
import { retarget, ROOT_FIELDS } from '../client/retarget.js';
import { useList } from '../client/use-list.js';
import { EntityLink } from '../entity/entity-link.js';
import { TwoPage } from '../entity/two-page.js';
import { isFromSubject, RELATIONS } from '../links/relations.js';
import { Page } from '../ui/page.js';
import { Standing } from '../ui/standing.js';
import { Answered } from '../ui/states.js';
import { useAddress, useOption } from '../ui/use-address.js';
import { EvidencePanel } from './evidence-panel.js';
import { LINK_EVIDENCE } from './queries.js';

const FORWARD = RELATIONS.filter(isFromSubject);

/** The claims of a link between two molecules. */
export function LinkPage(): ReactNode {
  const [parameters] = useAddress();
  const [type] = useOption(
    'type',
    FORWARD.map(({ type }) => type),
  );
  const { from, field } = FORWARD.find((relation) => relation.type === type)!;
  const answer = useList(
    retarget(LINK_EVIDENCE, { entity: ROOT_FIELDS[from], links: field }),
    { subject: parameters.get('subject') ?? '', object: parameters.get('object') ?? '' },
    (data) => data.entity?.links.edges[0]?.evidence,
  );
  return (
    <Answered answer={answer}>
      {({ entity }) => {
        const object = entity!.links.edges[0]?.node;
        if (!object)
          return (
            <Page
              title="No known link"
              lead={
                <>
                  See the links of <EntityLink entity={entity!} />.
                </>
              }
            />
          );
        return (
          <TwoPage a={entity!} b={object} eyebrow={<Standing is="known" />}>
            <EvidencePanel subject={entity!} object={object} answer={answer} />
          </TwoPage>
        );
      }}
    </Answered>
  );
}
