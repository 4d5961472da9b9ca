import { sortByKey } from '../domain/adjacency.js';
import type { StoredClaim } from '../domain/claim.js';
import { compareText } from '../domain/compare-text.js';
import type { Entity } from '../domain/entity.js';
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

function distinct(citations: Citation[]): Citation[] {
  return citations
    .sort((a, b) => compareText(a.claim, b.claim))
    .filter(({ claim }, at, all) => at === 0 || claim !== all[at - 1].claim);
}

/** One link for each distinct pair of the settled claims of one type, in order of subject and object. */
export function deriveLinks(claims: readonly RoutedClaim[], entities: readonly Entity[]): Link[] {
  const subjects = Int32Array.from(claims.map(({ subject }) => subject.place));
  const objects = Int32Array.from(claims.map(({ object }) => object.place));
  const citations = claims.map(cite);
  const { order } = sortByKey(subjects, entities.length, sortByKey(objects, entities.length).order);
  const links: Link[] = [];
  for (let from = 0, to = 1; from < order.length; from = to++) {
    const first = order[from];
    const own = [citations[first]];
    while (
      to < order.length &&
      subjects[order[to]] === subjects[first] &&
      objects[order[to]] === objects[first]
    ) {
      own.push(citations[order[to++]]);
    }
    links.push({
      subject: entities[subjects[first]].id,
      object: entities[objects[first]].id,
      citations: own.length > 1 ? distinct(own) : own,
    });
  }
  return links;
}
