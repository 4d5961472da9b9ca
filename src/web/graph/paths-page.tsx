import type { ReactNode } from 'react';
import { Picker } from '../search/picker.js';
import { Page } from '../ui/page.js';
import { Empty } from '../ui/states.js';
import { useAddress } from '../ui/use-address.js';
import { Paths } from './paths.js';

export function PathsPage(): ReactNode {
  const [parameters, change] = useAddress();
  const [from, to] = [parameters.get('from'), parameters.get('to')];
  return (
    <Page
      title="Paths"
      lead="The strongest short chains of known links between any two things. Well-supported links count for more, and hubs for less."
    >
      <div className="panel halves">
        <Picker
          label="From"
          placeholder="An RNA, gene, drug or disease"
          id={from}
          onChange={(from) => change({ from })}
        />
        <Picker
          label="To"
          placeholder="An RNA, gene, drug or disease"
          id={to}
          onChange={(to) => change({ to })}
        />
      </div>
      {from && to ? (
        <Paths from={from} to={to} />
      ) : (
        <Empty>Choose both ends above, such as PVT1 and stomach cancer.</Empty>
      )}
    </Page>
  );
}
