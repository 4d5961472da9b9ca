import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useAnswer } from '../client/use-answer.js';
import { kindChoices } from '../entity/kinds.js';
import { Segments } from '../ui/controls.js';
import { whole } from '../ui/numbers.js';
import { NamesField } from './names-field.js';
import { EXAMPLE_LIST } from './queries.js';
import { readNames } from './read-names.js';
import { LIST_KINDS } from './use-my-list.js';
import type { MyList } from './use-my-list.js';

const MOST_NAMES = 20_000;

const draftOf = (names: string[]): { text: string; column: number } => ({
  text: names.join('\n'),
  column: 0,
});

export function ListForm({ list, onSubmit }: { list: MyList; onSubmit(list: MyList): void }): ReactNode {
  const [kind, setKind] = useState(list.kind);
  const [names, setNames] = useState(draftOf(list.names));
  const [background, setBackground] = useState(draftOf(list.background));
  const [refusal, setRefusal] = useState('');
  // Back and Forward bring other lists.
  useEffect(() => {
    setKind(list.kind);
    setNames(draftOf(list.names));
    setBackground(draftOf(list.background));
  }, [JSON.stringify([list.kind, list.names, list.background])]);

  const examples = useAnswer(EXAMPLE_LIST, {}, { enabled: names.text === '' }).data;
  const example =
    (kind === 'DISEASE' ? examples?.diseases : examples?.examples.nodes[0]?.[kind])?.nodes.map(
      ({ name }) => name,
    ) ?? [];
  const spaced = kind === 'DISEASE' || kind === 'DRUG';

  const submit = (event: React.FormEvent): void => {
    event.preventDefault();
    const [mine, all] = [names, background].map(({ text, column }) => readNames(text, spaced, column));
    const fits = mine.length > 0 && Math.max(mine.length, all.length) <= MOST_NAMES;
    setRefusal(fits ? '' : `Give between 1 and ${whole(MOST_NAMES)} names.`);
    if (fits) onSubmit({ kind, names: mine, background: all });
  };

  return (
    <form className="panel" aria-label="Your list" onSubmit={submit}>
      <div className="controls">
        <Segments label="A list of" value={kind} choices={kindChoices(LIST_KINDS)} onChange={setKind} />
      </div>
      <NamesField label="Names" spaced={spaced} draft={names} onChange={setNames} />
      {kind !== 'DISEASE' && (
        <details open={list.background.length > 0}>
          <summary>Background for enrichment (optional)</summary>
          <NamesField
            label="All that could have been on the list, such as all that you detected"
            spaced={spaced}
            draft={background}
            onChange={setBackground}
          />
        </details>
      )}
      <div className="controls">
        <button className="primary">Match the names</button>
        {names.text === '' && example.length > 0 && (
          <button type="button" onClick={() => onSubmit({ kind, names: example, background: [] })}>
            Try an example
          </button>
        )}
        <span role="alert">{refusal}</span>
      </div>
    </form>
  );
}
