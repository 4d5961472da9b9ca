import type { ReactNode } from 'react';
import type { Kind } from '../client/graphql.js';
import { KINDS } from './kinds.js';

export function KindGlyph({ kind }: { kind: Kind }): ReactNode {
  return (
    <svg className="glyph" viewBox="-6 -6 12 12" aria-hidden>
      <path d={KINDS[kind].shape} fill={KINDS[kind].colour} />
    </svg>
  );
}
