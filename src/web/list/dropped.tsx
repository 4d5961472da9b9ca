import type { ReactNode } from 'react';
import { EntityLinks } from '../entity/entity-link.js';
import type { Named } from '../entity/named.js';

const REASONS: Record<string, string> = {
  NO_LINKS: 'with no link that this analysis uses',
  NOT_IN_BACKGROUND: 'as the background lacks them',
};

/** Names that matched, and still take no part. */
export function Dropped({ dropped }: { dropped: { reason: string; entities: Named[] }[] }): ReactNode {
  return Object.entries(REASONS).map(([reason, words]) => {
    const entities = dropped.filter((one) => one.reason === reason).flatMap((one) => one.entities);
    return (
      entities.length > 0 && (
        <p key={reason} className="small">
          <b>Left out, {words}:</b> <EntityLinks entities={entities} />
        </p>
      )
    );
  });
}
