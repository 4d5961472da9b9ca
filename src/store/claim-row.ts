import type { Direction, Effect, StoredClaim } from '../domain/claim.js';
import type { ClaimType } from '../domain/link-type.js';

/** A claim as it crosses Bolt: a list, since a map would send every key with every row. */
export type ClaimRow = [
  id: string,
  source: string,
  type: ClaimType,
  subject: string,
  subjectIds: string[] | null,
  object: string,
  objectIds: string[] | null,
  pmid?: number | null,
  year?: number | null,
  direction?: Direction | null,
  effect?: Effect | null,
  textMined?: true | null,
  complex?: true | null,
  method?: string | null,
  action?: string | null,
  sentence?: string | null,
];

const OPTIONAL = [
  'pmid',
  'year',
  'direction',
  'effect',
  'textMined',
  'complex',
  'method',
  'action',
  'sentence',
] as const;
const FIRST_OPTIONAL = 7;

export function toClaimRow(claim: StoredClaim): ClaimRow {
  const { id, source, type, subject, object } = claim;
  const ids = (list: string[]): string[] | null => (list.length > 0 ? list : null);
  const row: unknown[] = [id, source, type, subject.name, ids(subject.ids), object.name, ids(object.ids)];
  for (const name of OPTIONAL) row.push(claim[name] ?? null);
  while (row.at(-1) === null) row.pop();
  return row as ClaimRow;
}

export function fromClaimRow(row: ClaimRow): StoredClaim {
  const [id, source, type, subject, subjectIds, object, objectIds] = row;
  const claim: StoredClaim = {
    id,
    source,
    type,
    subject: { name: subject, ids: subjectIds ?? [] },
    object: { name: object, ids: objectIds ?? [] },
  };
  OPTIONAL.forEach((name, at) => {
    const value = row[FIRST_OPTIONAL + at];
    if (value != null) Object.assign(claim, { [name]: value });
  });
  return claim;
}
