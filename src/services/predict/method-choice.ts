import type { CandidateKind, Kind } from '../../domain/kind.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { cluster } from '../../science/prediction/cluster.js';
import type { Method } from '../../science/prediction/method.js';
import { methodNamed, METHODS } from '../../science/prediction/methods.js';

export const DEFAULT_METHOD: Method = METHODS[0];

export const METHOD_DESCRIPTIONS = Object.fromEntries(
  METHODS.map(({ name, description }) => [name, description]),
);

export function candidateKind(kind: Kind): CandidateKind {
  if (kind === 'LNCRNA' || kind === 'MIRNA' || kind === 'GENE') return kind;
  const advice = {
    DRUG: ' For drugs, ask for `drugCandidates`.',
    DISEASE: ' For diseases, ask for `similarDiseases`.',
    TERM: '',
  };
  throw new NosographError('BAD_USER_INPUT', `Candidates are of kind LNCRNA, MIRNA or GENE.${advice[kind]}`);
}

/** The other methods rest on disease similarity, which is made from the coding genes' own links. */
export function chooseMethod(kind: CandidateKind, name?: string | null): Method {
  const method = name ? methodNamed(name) : kind === 'GENE' ? cluster : DEFAULT_METHOD;
  if (kind !== 'GENE' || method === cluster) return method;
  throw new NosographError(
    'BAD_USER_INPUT',
    `Coding genes are ranked by CLUSTER only, not by ${method.name}.`,
  );
}
