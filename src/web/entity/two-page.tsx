import type { ReactNode } from 'react';
import { Page } from '../ui/page.js';
import { EntityLink } from './entity-link.js';
import type { Named } from './named.js';

interface Props {
  a: Named;
  b: Named;
  eyebrow: ReactNode;
  children: ReactNode;
}

/** A page about two entities, each named as a link. */
export function TwoPage({ a, b, eyebrow, children }: Props): ReactNode {
  return (
    <Page
      title={`${a.name} and ${b.name}`}
      eyebrow={eyebrow}
      heading={
        <>
          <EntityLink entity={a} /> and <EntityLink entity={b} />
        </>
      }
    >
      {children}
    </Page>
  );
}
