import type { StoredClaim } from '../domain/claim.js';
import { compareText } from '../domain/compare-text.js';
import type { Citation, Link } from '../domain/link.js';
import type { Usage } from './register.js';
import type { Route } from './route-claim.js';

export interface RoutedClaim extends Route {
  claim: StoredClaim;
}

const isApproximate = ({ finding }: Usage): boolean => finding.status !== 'EXCLUDED' && !!finding.approximate;

function cite({ claim, subject, object }: RoutedClaim): Citation {
  const citation: Citation = { claim: claim.id, source: claim.source };
  if (claim.pmid !== undefined) citation.pmid = claim.pmid;
  if (claim.year !== undefined) citation.year = claim.year;
  if (claim.direction) citation.direction = claim.direction;
  if (claim.effect) citation.effect = claim.effect;
  if (claim.textMined) citation.textMined = true;
  if (claim.complex) citation.complex = true;
  if (isApproximate(subject) || isApproximate(object)) citation.approximate = true;
  return citation;
}

/** One link for each distinct pair of the settled claims of one type, in order of subject and object. */
export function deriveLinks(claims: readonly RoutedClaim[]): Link[] {
  const bySubject = new Map<string, RoutedClaim[]>();
  for (const routed of claims) {
    if (!bySubject.get(routed.subject.entity)?.push(routed)) bySubject.set(routed.subject.entity, [routed]);
  }
  const links: Link[] = [];
  for (const [subject, own] of [...bySubject].sort(([a], [b]) => compareText(a, b))) {
    own.sort((a, b) => compareText(a.object.entity, b.object.entity) || compareText(a.claim.id, b.claim.id));
    let link: Link | undefined;
    for (const routed of own) {
      if (link?.object !== routed.object.entity) {
        links.push((link = { subject, object: routed.object.entity, citations: [cite(routed)] }));
      } else if (link.citations.at(-1)?.claim !== routed.claim.id) link.citations.push(cite(routed));
    }
  }
  return links;
}
