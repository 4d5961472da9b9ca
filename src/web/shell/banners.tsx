import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { useMeta } from './use-meta.js';

/** What a reader must know about the data before trusting any page. It also renews the pages when that changes. */
export function Banners(): ReactNode {
  const meta = useMeta(5000).data?.meta;
  const client = useQueryClient();
  const state = meta && `${meta.dataVersion} ${meta.scoreRun?.number}`;
  const seen = useRef(state);
  useEffect(() => {
    if (seen.current && seen.current !== state) void client.invalidateQueries();
    seen.current = state;
  }, [state]);

  const empty = meta && meta.counts.links === 0;
  return (
    <aside className="banners" aria-label="State of the data" aria-live="polite">
      {meta?.demo && (
        <p>
          <b>Demo data.</b> It is small and model-compiled, and not for research. For real data, run{' '}
          <code>nosograph load public</code>.
        </p>
      )}
      {empty && (
        <p>
          <b>The graph is empty.</b> Run <code>nosograph load demo</code>, <code>nosograph load public</code>{' '}
          or <code>nosograph import FILE</code>.
        </p>
      )}
      {meta?.scoresStale && !empty && (
        <p className="warning">
          <b>Scores are stale.</b> The data has changed since predictions and similarities were computed.{' '}
          {meta.scoring ? (
            <>They are being renewed ({meta.scoring.step}), and this page will follow.</>
          ) : (
            <>
              Run <code>nosograph score</code> to renew them.
            </>
          )}
        </p>
      )}
    </aside>
  );
}
