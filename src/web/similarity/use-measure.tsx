import type { ReactNode } from 'react';
import type { Measure } from '../client/graphql.js';
import { useChoices } from '../client/use-choices.js';
import { Select } from '../ui/controls.js';
import { useAddress } from '../ui/use-address.js';

/** The similarity measure in the address, its menu, and the server's account of it. */
export function useMeasure(): { measure: Measure; menu: ReactNode; description?: string | null } {
  const [parameters, change] = useAddress();
  const choices = useChoices<Measure>('SimilarityMeasure');
  const measure = (parameters.get('measure') ?? 'GENE_PROFILE') as Measure;
  return {
    measure,
    menu: (
      <Select
        label="Measure"
        value={measure}
        choices={choices}
        onChange={(measure) => change({ measure }, { replace: true })}
      />
    ),
    description: choices.find(({ value }) => value === measure)?.description,
  };
}
