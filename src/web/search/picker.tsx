import type { ReactNode } from 'react';
import type { Kind } from '../client/graphql.js';
import { useAnswer } from '../client/use-answer.js';
import { ENTITY } from '../graph/queries.js';
import { Chip } from './chip.js';
import { EntitySearch } from './entity-search.js';

interface Props {
  label: string;
  placeholder: string;
  kinds?: Kind[];
  id: string | null;
  onChange(id?: string): void;
}

/** A field that holds one entity. The search box stays, so that the keyboard's focus does. */
export function Picker({ label, placeholder, kinds, id, onChange }: Props): ReactNode {
  const entity = useAnswer(ENTITY, { id: id ?? '' }, { enabled: Boolean(id) }).data?.neighbourhood?.centre;
  return (
    <div className="picker">
      <div className="picked">
        <span className="field-name" aria-hidden>
          {label}
        </span>
        {entity && <Chip entity={entity} onRemove={() => onChange()} />}
      </div>
      <EntitySearch
        label={label}
        placeholder={entity ? 'Choose another' : placeholder}
        kinds={kinds}
        onPick={(picked) => onChange(picked.id)}
      />
    </div>
  );
}
