import type { ReactNode } from 'react';
import { Prose } from '../ui/states.js';

export const LIST_CAVEAT =
  'No accuracy is measured for a list. The nearest test hides whole diseases: `nosograph evaluate --protocol diseases`. Well-studied RNAs score high for any list, so read the lift too.';

/** Stands beside a ranking for which no evaluation can be saved. */
export function Caveat({ text }: { text: string }): ReactNode {
  return (
    <section className="panel trust" aria-label="How far to trust it">
      <h2>How far to trust it</h2>
      <p>
        <Prose text={text} />
      </p>
    </section>
  );
}
