import { useAddress } from '../ui/use-address.js';

export const LIST_KINDS = ['LNCRNA', 'MIRNA', 'GENE', 'DRUG', 'DISEASE'] as const;
export type ListKind = (typeof LIST_KINDS)[number];

export interface MyList {
  kind: ListKind;
  names: string[];
  background: string[];
}

interface State extends MyList {
  /** The id that the user chose for a name that did not match by itself. */
  settled: Map<string, string>;
  submit(list: MyList): void;
  settle(name: string, id: string): void;
}

/** The list lives after the `#` of the address, so it survives a reload and can be sent to a colleague. */
export function useMyList(): State {
  const [state, change] = useAddress('hash');
  const lines = (name: string): string[] => state.get(name)?.split('\n').filter(Boolean) ?? [];
  const kind = LIST_KINDS.find((one) => one === state.get('kind')) ?? LIST_KINDS[0];
  const ids = state.getAll('as');
  const settled = new Map(state.getAll('settle').map((name, at) => [name, ids[at]]));
  return {
    kind,
    names: lines('names'),
    background: lines('background'),
    settled,
    submit: (list) =>
      change({
        kind: list.kind,
        names: list.names.join('\n'),
        background: list.background.join('\n') || undefined,
        ...(list.kind !== kind && { settle: [], as: [] }),
      }),
    settle: (name, id) => {
      const pairs = [...new Map(settled).set(name, id)].filter(([, chosen]) => chosen);
      change({ settle: pairs.map(([one]) => one), as: pairs.map(([, chosen]) => chosen) }, { replace: true });
    },
  };
}
