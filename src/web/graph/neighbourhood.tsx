import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Kind } from '../client/graphql.js';
import { viewAddress } from '../entity/addresses.js';
import { EntityLink } from '../entity/entity-link.js';
import type { Named } from '../entity/named.js';
import { Select } from '../ui/controls.js';
import { whole } from '../ui/numbers.js';
import { Panel } from '../ui/panel.js';
import { Answered, Empty } from '../ui/states.js';
import { useAddress, useOption } from '../ui/use-address.js';
import { around } from './around.js';
import { LinkTable } from './link-table.js';
import { Network } from './network.js';
import { edgeOf } from './scene.js';
import { useNeighbourhoods } from './use-neighbourhoods.js';
import type { Explored } from './use-neighbourhoods.js';

const PER_GROUP = ['5', '3', '10'] as const;
const MOST_OPEN = 12;

export function Neighbourhood({ kind, id }: { kind: Kind; id: string }): ReactNode {
  const [parameters, change] = useAddress();
  const [perGroup, setPerGroup] = useOption('each', PER_GROUP);
  const opened = [...new Set(parameters.getAll('open'))].slice(0, MOST_OPEN);
  const answer = useNeighbourhoods({ id, kind }, opened, Number(perGroup));
  const toggle = (entity: Named): void => {
    if (entity.id === answer.data!.fans[0].hub) return change({ open: [] });
    const others = opened.filter((one) => one !== entity.id);
    change({ open: others.length < opened.length ? others : [...opened, entity.id] });
  };

  return (
    <Panel
      title="Neighbourhood"
      standing="known"
      operation={answer.operation}
      about={`The best-supported direct links of each sort; a thicker line has more papers. Choose a node to open or close it${opened.length < MOST_OPEN ? '' : `. ${MOST_OPEN} are open, which is the most: close one first`}.`}
      controls={
        <>
          <Select
            label="Links of each sort"
            value={perGroup}
            choices={PER_GROUP.toSorted((a, b) => +a - +b).map((value) => ({ value, label: value }))}
            onChange={setPerGroup}
          />
          {opened.length > 0 && <button onClick={() => change({ open: [] })}>Close all</button>}
        </>
      }
    >
      <Answered answer={answer}>
        {(explored) => {
          const { nodes, links, fans } = explored;
          if (links.length === 0)
            return <Empty>It has no direct link. Search for something near it, or import links.</Empty>;
          const title = `Known links around ${nodes[0].name}`;
          return (
            <>
              <Network
                title={title}
                nodes={nodes}
                edges={links.map(edgeOf)}
                marked={fans.map(({ hub }) => hub)}
                layout={around(fans)}
                onToggle={toggle}
              />
              <Opened explored={explored} />
              <LinkTable title={title} links={links} />
            </>
          );
        }}
      </Answered>
    </Panel>
  );
}

/** What the drawing leaves out, and the way on from each open node. */
function Opened({ explored: { shown, pending } }: { explored: Explored }): ReactNode {
  return (
    <div className="small opened" role="status" aria-busy={pending}>
      {shown.map(({ centre, groups }, at) => (
        <p key={centre.id}>
          <b>
            <EntityLink entity={centre} />
          </b>
          :{' '}
          {groups
            .filter(({ totalCount }) => totalCount > 0)
            .map(({ label, shownCount, totalCount }) => `${label} ${shownCount} of ${whole(totalCount)}`)
            .join(' · ')}
          .{' '}
          <Link
            href={viewAddress('/paths', { from: centre.id, to: at > 0 ? shown[0].centre.id : undefined })}
          >
            Find paths
          </Link>
        </p>
      ))}
      {pending && <p>Opening…</p>}
    </div>
  );
}
