import type { Entity } from '../../domain/entity.js';
import { LINK_ENDS, LINK_TYPES } from '../../domain/link-type.js';
import type { LinkType } from '../../domain/link-type.js';
import type { Link } from '../../domain/link.js';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Graph } from '../graph/graph.js';
import { withDescendants } from '../graph/lineage.js';
import { citationTest, evidenceOf } from '../links/evidence.js';
import type { Evidence, EvidenceFilter } from '../links/evidence.js';

/** GO processes are annotations of genes, not entities to stand on. */
export type WalkedType = Exclude<LinkType, 'GENE_PROCESS'>;

export const WALKED_TYPES = LINK_TYPES.filter((type): type is WalkedType => type !== 'GENE_PROCESS');

export interface LinkScope {
  evidence?: EvidenceFilter | null;
  includeDescendants?: boolean | null;
}

/** A known link as an edge to draw. Its claims are looked up when they are asked for. */
export interface GraphLink extends LinkScope {
  graph: Graph;
  type: WalkedType;
  subject: Entity;
  object: Entity;
}

export function walkedTypes(types?: readonly LinkType[] | null): WalkedType[] {
  if (!types?.includes('GENE_PROCESS')) return WALKED_TYPES.filter((type) => types?.includes(type) ?? true);
  throw new NosographError(
    'BAD_USER_INPUT',
    "GENE_PROCESS links are not walked. Ask for a gene's `processes`.",
  );
}

/** The link between two entities, whichever is its subject. Their kinds say which type it has. */
export async function graphLink(
  graph: Graph,
  a: Entity,
  b: Entity,
  scope: LinkScope = {},
): Promise<GraphLink> {
  const typeFrom = (subject: Entity, object: Entity): WalkedType | undefined =>
    WALKED_TYPES.find((type) => LINK_ENDS[type][0] === subject.kind && LINK_ENDS[type][1] === object.kind);
  const type = (typeFrom(a, b) ?? typeFrom(b, a))!;
  const isForward =
    type === 'IS_A'
      ? (await graph.links(type)).between(a.id, b.id)
      : type === 'GENE_GENE'
        ? a.id < b.id
        : typeFrom(a, b);
  const [subject, object] = isForward ? [a, b] : [b, a];
  return {
    graph,
    type,
    subject,
    object,
    evidence: scope.evidence,
    includeDescendants: scope.includeDescendants,
  };
}

export function linkKey({ subject, object }: GraphLink): string {
  return `${subject.id}|${object.id}`;
}

/** The stored links that an edge stands for, with the citations that pass: several only through subtypes. */
export async function claimedLinks(edge: GraphLink, graph = edge.graph): Promise<Link[]> {
  const { type, subject, object } = edge;
  if (type === 'IS_A' || type === 'GENE_GENE') return [];
  const passes = await citationTest(graph, type, edge.evidence);
  const objects = edge.includeDescendants
    ? withDescendants(await graph.links('IS_A'), object.id)
    : new Set([object.id]);
  return (await graph.links(type))
    .of('subject', subject.id)
    .filter((link) => objects.has(link.object))
    .map((link) => ({ ...link, citations: link.citations.filter(passes) }))
    .filter((link) => link.citations.length > 0);
}

export async function linkEvidence(edge: GraphLink, graph: Graph): Promise<Evidence[]> {
  const { type } = edge;
  return type === 'IS_A' || type === 'GENE_GENE'
    ? []
    : evidenceOf(graph, type, await claimedLinks(edge, graph));
}

export async function networkWeight({
  graph,
  type,
  subject,
  object,
}: GraphLink): Promise<number | undefined> {
  if (type !== 'GENE_GENE') return undefined;
  return (await graph.network())?.neighbours(subject.id).find(({ id }) => id === object.id)?.weight;
}
