import { Suspense } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Loading } from './states.js';
import { useOption } from './use-address.js';

export interface Tab {
  name: string;
  label: string;
  content: ReactNode;
}

/** Each tab is an address, so they are links. */
export function Tabs({ tabs }: { tabs: Tab[] }): ReactNode {
  const [current] = useOption(
    'tab',
    tabs.map(({ name }) => name),
  );
  return (
    <>
      <nav className="tabs" aria-label="Views of this page">
        {tabs.map(({ name, label }) => (
          <Link
            key={name}
            href={`?tab=${name}${location.hash}`}
            aria-current={name === current ? 'page' : undefined}
          >
            {label}
          </Link>
        ))}
      </nav>
      <Suspense key={current} fallback={<Loading />}>
        {tabs.find(({ name }) => name === current)!.content}
      </Suspense>
    </>
  );
}
