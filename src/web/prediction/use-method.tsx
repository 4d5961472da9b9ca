import type { ReactNode } from 'react';
import type { Kind, Method } from '../client/graphql.js';
import { useChoices } from '../client/use-choices.js';
import { Select } from '../ui/controls.js';
import { useAddress } from '../ui/use-address.js';

/** The method that the address asks for, if any, and its menu. The server picks the default. */
export function useMethod(kind: Kind): [Method | undefined, (used: Method | undefined) => ReactNode] {
  const [parameters, change] = useAddress();
  const choices = useChoices<Method>('Method');
  // Only RNAs have a choice of methods.
  if (kind !== 'LNCRNA' && kind !== 'MIRNA') return [undefined, () => null];
  const asked = (parameters.get('method') ?? undefined) as Method | undefined;
  return [
    asked,
    (used) => (
      <Select
        label="Method"
        value={asked ?? used ?? 'CONSENSUS'}
        choices={choices}
        onChange={(method) => change({ method }, { replace: true })}
      />
    ),
  ];
}
