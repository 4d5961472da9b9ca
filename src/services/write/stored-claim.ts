import { hash } from 'node:crypto';
import type { Claim, StoredClaim } from '../../domain/claim.js';

/**
 * A claim's id is a hash of its source and content, so that adding it twice adds it once. It is set in place,
 * as an import holds millions.
 */
export function storedClaim(source: string, claim: Claim): StoredClaim {
  const {
    type,
    subject,
    object,
    pmid,
    year,
    direction,
    effect,
    textMined,
    complex,
    method,
    action,
    sentence,
  } = claim;
  const ends = [type, subject.name, subject.ids, object.name, object.ids];
  const evidence = [pmid, year, direction, effect, textMined, complex, method, action, sentence];
  const id = hash('sha256', JSON.stringify([source, ends, evidence]), 'buffer').toString('hex', 0, 10);
  return Object.assign(claim, { id, source });
}
