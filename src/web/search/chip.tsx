import type { ReactNode } from 'react';
import { EntityLink } from '../entity/entity-link.js';
import { KindGlyph } from '../entity/kind-glyph.js';
import type { Named } from '../entity/named.js';

export function Chip({ entity, onRemove }: { entity: Named; onRemove(): void }): ReactNode {
  return (
    <span className="chip">
      <KindGlyph kind={entity.kind} />
      <EntityLink entity={entity} />
      <button aria-label={`Remove ${entity.name}`} onClick={onRemove}>
        ×
      </button>
    </span>
  );
}
