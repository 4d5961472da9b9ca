import type { ReactNode } from 'react';
import { useAddress, useOption } from '../ui/use-address.js';
import { CompareDiseases } from './compare-diseases.js';
import { CompareRnas } from './compare-rnas.js';

export function ComparePage(): ReactNode {
  const [parameters] = useAddress();
  const [kind] = useOption('kind', ['DISEASE', 'LNCRNA', 'MIRNA'] as const);
  const ids = { a: parameters.get('a') ?? '', b: parameters.get('b') ?? '' };
  return kind === 'DISEASE' ? <CompareDiseases {...ids} /> : <CompareRnas kind={kind} {...ids} />;
}
