import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Kind } from '../client/graphql.js';
import { KindGlyph } from '../entity/kind-glyph.js';
import { KINDS } from '../entity/kinds.js';
import { counted } from '../ui/numbers.js';

export function LinkCounts({ counts }: { counts: Partial<Record<Kind, { totalCount: number }>> }): ReactNode {
  return (
    <span className="link-counts">
      {(Object.keys(counts) as Kind[]).map((kind) => (
        <Link key={kind} href={`?tab=known&kind=${kind}`}>
          <KindGlyph kind={kind} /> {counted(counts[kind]!.totalCount, KINDS[kind].one)}
        </Link>
      ))}
    </span>
  );
}
