import { useCombobox } from 'downshift';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { Kind } from '../client/graphql.js';
import { useAnswer } from '../client/use-answer.js';
import { KindGlyph } from '../entity/kind-glyph.js';
import { KINDS } from '../entity/kinds.js';
import type { Named } from '../entity/named.js';
import { SEARCH } from './queries.js';

interface Props {
  label: string;
  placeholder: string;
  kinds?: Kind[];
  /** Whether the / key comes here. */
  shortcut?: boolean;
  onPick(entity: Named): void;
}

export function EntitySearch({ label, placeholder, kinds, shortcut, onPick }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [entered, setEntered] = useState(false);
  const text = typed.trim();
  const { data, error } = useAnswer(SEARCH, { text, kinds }, { enabled: text !== '' });
  // The last hits stay while the next are on their way, so that the list does not flicker.
  const last = useRef(data);
  if (data || error || !text) last.current = data;
  const hits = last.current?.search.nodes ?? [];

  const pick = (entity: Named): void => {
    setTyped('');
    onPick(entity);
  };
  const box = useCombobox({
    items: hits,
    inputValue: typed,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    itemToString: () => '',
    // Leaving the box picks nothing, and Enter never picks a hit of an earlier text.
    stateReducer: (state, { type, changes }) => {
      const { InputBlur, InputKeyDownEnter } = useCombobox.stateChangeTypes;
      if (type === InputBlur) return { ...state, isOpen: false };
      return type === InputKeyDownEnter && !data ? state : changes;
    },
    onSelectedItemChange: ({ selectedItem }) => selectedItem && pick(selectedItem.entity),
  });

  // Whoever types a name and Enter faster than the server answers gets its best hit.
  useEffect(() => {
    if (!entered || !data) return;
    setEntered(false);
    if (hits[0]) pick(hits[0].entity);
  }, [entered, data]);

  const input = useSlashKey(shortcut);
  const open = box.isOpen && text !== '';
  return (
    <div className="search">
      <label className="unseen" {...box.getLabelProps()}>
        {label}
      </label>
      <input
        {...box.getInputProps({
          ref: input,
          placeholder,
          maxLength: 200,
          spellCheck: false,
          onChange: (event) => setTyped(event.currentTarget.value),
          onKeyDown: ({ key }) => setEntered(key === 'Enter' && text !== '' && !data),
        })}
      />
      <div className="hits" hidden={!open}>
        <ul {...box.getMenuProps()}>
          {open &&
            hits.map((hit, index) => (
              <li
                key={hit.entity.id}
                data-active={index === box.highlightedIndex}
                {...box.getItemProps({ item: hit, index })}
              >
                <KindGlyph kind={hit.entity.kind} />
                <span>
                  {hit.entity.name} {hit.text !== hit.entity.name && <small>{hit.text}</small>}
                </span>
                <small>{KINDS[hit.entity.kind].one}</small>
              </li>
            ))}
        </ul>
        {hits.length === 0 && (
          <p role="status">
            {error?.message ??
              (data ? 'Nothing matches. Try fewer letters, a synonym or an id.' : 'Searching…')}
          </p>
        )}
      </div>
    </div>
  );
}

function useSlashKey(enabled?: boolean): React.RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!enabled || event.key !== '/' || (event.target as Element).matches('textarea, select, input'))
        return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [enabled]);
  return input;
}
