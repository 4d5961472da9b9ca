import { Fragment, useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { whole } from '../ui/numbers.js';
import { entityAddress } from './addresses.js';
import type { Named } from './named.js';

export function EntityLink({ entity }: { entity: Named }): ReactNode {
  return <Link href={entityAddress(entity)}>{entity.name}</Link>;
}

/** The first few, and the rest on request. */
export function EntityLinks({ entities, most = 6 }: { entities: Named[]; most?: number }): ReactNode {
  const [open, setOpen] = useState(false);
  const rest = entities.length - most;
  return (
    <>
      {(open ? entities : entities.slice(0, most)).map((entity, at) => (
        <Fragment key={entity.id}>
          {at > 0 && ', '}
          <EntityLink entity={entity} />
        </Fragment>
      ))}
      {rest > 0 && ' '}
      {rest > 0 && (
        <button className="more" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? 'fewer' : `+${whole(rest)} more`}
        </button>
      )}
    </>
  );
}
