import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Operation } from '../client/ask.js';
import { linkAddress } from '../entity/addresses.js';
import { EntityLink, EntityLinks } from '../entity/entity-link.js';
import { Quotation } from '../evidence/claim.js';
import { Facts } from '../ui/facts.js';
import { counted, decimal, whole } from '../ui/numbers.js';
import { Panel } from '../ui/panel.js';
import { Empty } from '../ui/states.js';
import { Contributions } from './contributions.js';
import type { QuotedLink, Reasoning } from './reasoning.js';
import { SupportingGraph } from './supporting-graph.js';

interface Props {
  reasoning: Reasoning;
  operation: Operation;
  /** How far to trust it. */
  aside: ReactNode;
}

export function Explanation({ reasoning, operation, aside }: Props): ReactNode {
  const {
    candidate,
    disease,
    rank,
    ties,
    rankedCount,
    score,
    lift,
    knownForParents = [],
    grounds,
    groundCount,
  } = reasoning;
  const links = grounds.flatMap((ground) => ground.links);
  const place = [
    rankedCount && `of ${counted(rankedCount, 'candidate')}`,
    ties > 1 && `in a tie of ${whole(ties)}`,
  ];
  return (
    <>
      <div className="beside">
        <Panel
          title={`What makes up the score of ${candidate.name}`}
          standing="predicted"
          operation={operation}
        >
          <Facts
            facts={[
              ['Rank', whole(rank), place.filter(Boolean).join(', ')],
              ['Score', decimal(score), 'not a probability'],
              ...(lift == null
                ? []
                : [
                    ['Lift', `${decimal(lift)}×`, 'the odds that fame alone gives'] as [
                      string,
                      string,
                      string,
                    ],
                  ]),
            ]}
          />
          {knownForParents.length > 0 && (
            <p>
              It is less new than it looks, being known for broader terms:{' '}
              <EntityLinks entities={knownForParents} />.
            </p>
          )}
          <Contributions reasoning={reasoning} />
        </Panel>
        {aside}
      </div>
      <Panel
        title="How the two are connected"
        about={
          groundCount > grounds.length &&
          `The ${grounds.length} strongest of ${counted(groundCount, 'connection')}.`
        }
      >
        {grounds.length > 0 ? (
          <SupportingGraph reasoning={reasoning} />
        ) : (
          <Empty>No single known link stands behind this score. Try another method, or look for paths.</Empty>
        )}
      </Panel>
      {links.length > 0 && (
        <Panel
          title="What the sources say"
          standing="known"
          about={`These are the known links above. None of them is about ${candidate.name} in ${disease.name}.`}
        >
          <div className="grounds">
            {links.map((link, at) => (
              <Quoted key={at} link={link} />
            ))}
          </div>
        </Panel>
      )}
    </>
  );
}

function Quoted({ link }: { link: QuotedLink }): ReactNode {
  const { subject, object, evidence } = link;
  return (
    <article>
      <h3>
        <EntityLink entity={subject} /> {object.kind === 'DISEASE' ? 'in' : 'and'}{' '}
        <EntityLink entity={object} />
      </h3>
      {evidence.nodes.map((claim) => (
        <Quotation key={claim.id} claim={claim} />
      ))}
      {evidence.totalCount > evidence.nodes.length && (
        <Link className="small" href={linkAddress(link)!}>
          All {counted(evidence.totalCount, 'claim')}
        </Link>
      )}
    </article>
  );
}
