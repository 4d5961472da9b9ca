import { pairs } from 'd3-array';
import type { Entity } from '../../domain/entity.js';
import type { LinkType } from '../../domain/link-type.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { LONGEST_PATH, strongestPaths } from '../../science/traverse/strongest-paths.js';
import { checkRange } from '../check-range.js';
import type { Graph } from '../graph/graph.js';
import type { EvidenceFilter } from '../links/evidence.js';
import { positionOf } from '../predict/scorer.js';
import { graphLink, walkedTypes } from './graph-link.js';
import type { GraphLink } from './graph-link.js';
import { pathNetwork } from './path-network.js';

export const PATH_DEFAULTS = { maxLength: 3, hubPenalty: 0.5 };
export const PATH_LIMITS = { maxLength: LONGEST_PATH, hubPenalty: 4, listed: 1000 };

export interface PathOptions {
  maxLength?: number | null;
  hubPenalty?: number | null;
  linkTypes?: readonly LinkType[] | null;
  evidence?: EvidenceFilter | null;
}

export interface Path {
  entities: Entity[];
  links: GraphLink[];
  weight: number;
  share: number;
}

export interface PathList {
  /** From the first on; at least as many as were needed. */
  rows: Path[];
  totalCount: number;
  pathCount: number;
  truncated: boolean;
  graph: Graph;
  ends: Entity[];
}

/** The paths between two entities, the heaviest first. Links are followed either way. */
export async function paths(
  graph: Graph,
  ends: [Entity, Entity],
  { linkTypes, evidence, ...options }: PathOptions,
  needed = Infinity,
): Promise<PathList> {
  const maxLength = options.maxLength ?? PATH_DEFAULTS.maxLength;
  const hubPenalty = options.hubPenalty ?? PATH_DEFAULTS.hubPenalty;
  checkRange('maxLength', maxLength, 1, PATH_LIMITS.maxLength);
  checkRange('hubPenalty', hubPenalty, 0, PATH_LIMITS.hubPenalty);
  if (ends[0].id === ends[1].id)
    throw new NosographError('BAD_USER_INPUT', `Both ends are ${ends[0].name}. Give two different entities.`);

  const { ids, links } = await pathNetwork(graph, walkedTypes(linkTypes), evidence);
  const [from, to] = ends.map(({ id }) => positionOf(ids, id));
  const first = Math.min(needed, PATH_LIMITS.listed);
  const found =
    from < 0 || to < 0
      ? { paths: [], count: 0, totalWeight: 0 }
      : strongestPaths(links, from, to, { maxLength, hubPenalty, first });
  const rows = found.paths.map(async ({ nodes, weight }) => {
    const entities = nodes.map((node) => graph.entity(ids[node]));
    const steps = pairs(entities, (a, b) => graphLink(graph, a, b, { evidence }));
    return { entities, links: await Promise.all(steps), weight, share: weight / found.totalWeight };
  });
  return {
    rows: await Promise.all(rows),
    totalCount: Math.min(found.count, PATH_LIMITS.listed),
    pathCount: found.count,
    truncated: found.count > PATH_LIMITS.listed,
    graph,
    ends,
  };
}
