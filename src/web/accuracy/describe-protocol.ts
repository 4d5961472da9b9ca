import type { FragmentOf } from 'gql.tada';
import type { MEASURED } from './queries.js';

export type Measured = FragmentOf<typeof MEASURED>;

/** How the links that a method was tested on were hidden from it. */
export function describeProtocol({
  protocol,
  folds,
  splitYear,
  testFile,
  linksFile,
  codingGenes,
}: Measured): string {
  const how = {
    LOO: 'leave-one-out',
    KFOLD: `${folds}-fold cross-validation`,
    HOLDOUT: testFile ? `a hold-out of ${testFile}` : `a hold-out of links after ${splitYear}`,
    DISEASES: 'a hold-out of whole diseases',
  }[protocol];
  return how + (linksFile ? ` on ${linksFile}` : '') + (codingGenes ? '' : ', without coding genes');
}
