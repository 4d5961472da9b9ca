import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { rowsOf } from '../client/use-list.js';
import { EntityLink } from '../entity/entity-link.js';
import type { Named } from '../entity/named.js';
import { DataTable } from '../table/data-table.js';
import { Facts } from '../ui/facts.js';
import { label } from '../ui/label.js';
import { whole } from '../ui/numbers.js';
import type { RESOLVE } from './queries.js';

type Resolution = ResultOf<typeof RESOLVE>['resolve'][number];

/** A name, and what it is taken for: its match, or the user's choice. */
export type Match = Resolution & { taken?: Named };

export function withChoices(resolutions: Resolution[], settled: Map<string, string>): Match[] {
  return resolutions.map((one) => ({
    ...one,
    taken: one.match ?? optionsOf(one).find(({ id }) => id === settled.get(one.input)),
  }));
}

const optionsOf = ({ candidates, suggestions }: Resolution): Resolution['candidates'] => [
  ...candidates,
  ...suggestions,
];

const ORDER = ['AMBIGUOUS', 'UNMATCHED', 'MATCHED'];

function outcomeOf({ status, taken, via, approximate }: Match): string {
  if (status !== 'MATCHED') return taken ? 'Your choice' : label(status);
  return `Matched by ${label(via!).toLowerCase()}${approximate ? ', approximately' : ''}`;
}

export function Matches({
  matches,
  onSettle,
}: {
  matches: Match[];
  onSettle(name: string, id: string): void;
}): ReactNode {
  const open = (status: string): number =>
    matches.filter((one) => one.status === status && !one.taken).length;
  const meaning = (row: Match): ReactNode => {
    if (row.match) return <EntityLink entity={row.match} />;
    if (optionsOf(row).length === 0) return <span className="muted">Nothing is near it</span>;
    return (
      <select
        aria-label={`Meaning of ${row.input}`}
        value={row.taken?.id ?? ''}
        onChange={(event) => onSettle(row.input, event.target.value)}
      >
        <option value="">
          {row.status === 'AMBIGUOUS' ? 'Choose one, or leave it out' : 'Leave it out, or did you mean…'}
        </option>
        {optionsOf(row).map(({ id, name, description }) => (
          <option key={id} value={id}>
            {name} ({description?.slice(0, 60) ?? id})
          </option>
        ))}
      </select>
    );
  };
  return (
    <>
      <Facts
        facts={[
          ['Matched', whole(matches.filter(({ taken }) => taken).length), `of ${whole(matches.length)}`],
          ['Ambiguous', whole(open('AMBIGUOUS')), 'yours to settle'],
          ['Unmatched', whole(open('UNMATCHED')), 'left out'],
        ]}
      />
      <DataTable
        title="matches of my list"
        source={rowsOf(matches.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status)))}
        pageSize={5}
        columns={[
          { title: 'Your name', value: ({ input }) => input },
          { title: 'Taken as', value: ({ taken }) => taken?.name, cell: meaning },
          { title: 'Id', value: ({ taken }) => taken?.id, only: 'download' },
          { title: 'Outcome', value: outcomeOf },
        ]}
        empty=""
      />
    </>
  );
}
