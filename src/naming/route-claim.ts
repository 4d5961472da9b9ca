import type { Claim } from '../domain/claim.js';
import { type ClaimType, LINK_ENDS } from '../domain/link-type.js';
import type { Register, Usage } from './register.js';

const ROOT_TERM = 'DOID:4';

export interface Route {
  type: ClaimType;
  subject: Usage;
  object: Usage;
}

export function exclusion({ finding }: Usage): string | undefined {
  return finding.status === 'EXCLUDED' ? finding.reason : undefined;
}

/**
 * Text mining finds the word "disease" in boilerplate, and such links say nothing. Only a table that gives
 * the root's id and nothing else is taken to mean it, as the published sets do.
 */
function isBoilerplate(claim: Claim, { finding, mention: { name, ids } }: Usage): boolean {
  if (finding.status === 'KNOWN' ? finding.entity.id !== ROOT_TERM : !ids.includes(ROOT_TERM)) return false;
  return claim.textMined === true || name !== '' || ids.join() !== ROOT_TERM;
}

/** The link that a claim stands for, or why there is none. An RNA in a gene's place gets its own type. */
export function routeClaim(register: Register, claim: Claim): Route | string {
  let { type } = claim;
  let subject = register.usage(LINK_ENDS[type][0], claim.subject);
  const object = register.usage(LINK_ENDS[type][1], claim.object);
  const instead = subject.finding.status === 'EXCLUDED' && subject.finding.instead;
  if (instead && object.kind === 'DISEASE') {
    type = instead.kind === 'MIRNA' ? 'MIRNA_DISEASE' : 'LNCRNA_DISEASE';
    subject = register.usage(instead.kind, instead.mention);
  }
  if (isBoilerplate(claim, object)) return 'link to the root term';
  return exclusion(subject) ?? exclusion(object) ?? { type, subject, object };
}
