import type { EdgeList, StoredClaim } from '../domain/claim.js';
import { compareText } from '../domain/compare-text.js';
import { ENTITY_KINDS } from '../domain/entity.js';
import { CLAIM_TYPES, type ClaimType } from '../domain/link-type.js';
import type { NameProblem, Projection } from '../domain/projection.js';
import type { Authority } from './authority.js';
import { deriveLinks, type RoutedClaim } from './derive-links.js';
import { lazyByKey } from './lazy.js';
import { Register } from './register.js';
import { routeClaim } from './route-claim.js';
import { packEdges, RoutedEdges } from './routed-edges.js';
import { settle } from './settle.js';

export interface ReportedProjection extends Projection {
  problems: NameProblem[];
  /** Why one of the projected claims gave no link, if it gave none. */
  skipReason(claim: StoredClaim): string | undefined;
  edgeSkipReason(edges: EdgeList, index: number): string | undefined;
}

/** The entities and links that claims stand for. The order of the claims and edge lists does not matter. */
export function project(
  authority: Authority,
  claims: readonly StoredClaim[],
  edgeLists: readonly { source: string; edges: EdgeList }[],
): ReportedProjection {
  const register = new Register(authority);
  const claimsOf = lazyByKey<ClaimType, RoutedClaim[]>(() => []);
  for (const claim of claims) {
    const route = routeClaim(register, claim);
    if (typeof route === 'string') continue;
    route.subject.count++;
    route.object.count++;
    claimsOf(route.type).push({ type: route.type, subject: route.subject, object: route.object, claim });
  }
  const routed = lazyByKey((edges: EdgeList) => new RoutedEdges(register, edges));
  for (const { edges } of edgeLists) routed(edges);

  const used = ENTITY_KINDS.map((kind) => register.used(kind));
  const settled = ENTITY_KINDS.map((kind, at) => settle(authority.vocabulary(kind), used[at]));
  const entities = settled.flatMap((each) => each.entities).sort((a, b) => compareText(a.id, b.id));
  const places = new Map(entities.map(({ id }, place) => [id, place]));
  for (const usage of used.flat()) usage.place = places.get(usage.entity) as number;

  const packed = (['GENE_GENE', 'GENE_PROCESS'] as const).flatMap((type) => {
    const lists = edgeLists.filter(({ edges }) => edges.type === type);
    return [...new Set(lists.map(({ source }) => source))].sort().map((source) => {
      const own = lists.filter((list) => list.source === source).map(({ edges }) => routed(edges));
      return packEdges(type, source, own, entities);
    });
  });
  const links = Object.fromEntries(CLAIM_TYPES.map((type) => [type, deriveLinks(claimsOf(type), entities)]));

  return {
    entities,
    links: { ...links, IS_A: authority.ontology().isALinks() } as Projection['links'],
    packed,
    problems: settled.flatMap(({ problems }) => problems),
    skipReason(claim) {
      const route = routeClaim(register, claim);
      return typeof route === 'string' ? route : undefined;
    },
    edgeSkipReason: (edges, index) => routed(edges).skipReason(index),
  };
}
