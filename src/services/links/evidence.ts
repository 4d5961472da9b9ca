import type { Direction, Effect } from '../../domain/claim.js';
import { estimateYear } from '../../domain/estimate-year.js';
import type { ClaimType } from '../../domain/link-type.js';
import type { Citation, Link } from '../../domain/link.js';
import { compareText } from '../../domain/compare-text.js';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Graph } from '../graph/graph.js';
import type { LinkTable } from '../graph/link-table.js';
import { remember } from '../remember.js';

/** One claim, with the link that it supports and the version that it was read at. */
export interface Evidence {
  graph: Graph;
  type: ClaimType;
  link: Link;
  citation: Citation;
}

/** All conditions must hold of one and the same claim. */
export interface EvidenceFilter {
  sources?: readonly string[] | null;
  fromYear?: number | null;
  toYear?: number | null;
  direction?: Direction | null;
  effects?: readonly Effect[] | null;
  excludeTextMined?: boolean | null;
  excludeApproximate?: boolean | null;
  maxPaperRnas?: number | null;
}

export type EvidenceSort = 'NEWEST' | 'OLDEST';

export function yearOf({ year, pmid }: Citation): number | undefined {
  return year ?? (pmid && estimateYear(pmid));
}

/** Distinct PMIDs, since two databases often cite one paper. */
export function pmidsOf(citations: readonly Citation[]): number[] {
  return [...new Set(citations.flatMap((citation) => citation.pmid ?? []))].sort((a, b) => b - a);
}

const paperSizes = new WeakMap<LinkTable, Map<number, number>>();

/** How many RNAs each paper reports in a table of RNA links; one screen can report thousands. */
export function paperRnaCounts(type: ClaimType, table: LinkTable): ReadonlyMap<number, number> {
  return remember(paperSizes, table, () => {
    const sizes = new Map<number, number>();
    if (!type.includes('RNA_')) return sizes;
    for (const links of table.by.subject.values()) {
      for (const pmid of pmidsOf(links.flatMap((link) => link.citations)))
        sizes.set(pmid, (sizes.get(pmid) ?? 0) + 1);
    }
    return sizes;
  });
}

/** Weak binding is not a drug target, so it counts only where `effects` asks for it. */
export async function citationTest(
  graph: Graph,
  type: ClaimType,
  filter?: EvidenceFilter | null,
): Promise<(citation: Citation) => boolean> {
  if (!filter) return (citation) => citation.effect !== 'BINDING';
  const { fromYear, toYear, direction, effects, excludeTextMined, excludeApproximate, maxPaperRnas } = filter;
  const sources = filter.sources && new Set(filter.sources.map((name) => sourceName(graph, name)));
  const sizes = maxPaperRnas == null ? undefined : paperRnaCounts(type, await graph.links(type));
  return (citation) =>
    (effects ? effects.includes(citation.effect!) : citation.effect !== 'BINDING') &&
    (!sources || sources.has(citation.source)) &&
    (!direction || citation.direction === direction) &&
    (fromYear == null || yearOf(citation)! >= fromYear) &&
    (toYear == null || yearOf(citation)! <= toYear) &&
    !(excludeTextMined && citation.textMined) &&
    !(excludeApproximate && citation.approximate) &&
    (!sizes || (sizes.get(citation.pmid!) ?? 1) <= maxPaperRnas!);
}

export function evidenceOf(graph: Graph, type: ClaimType, links: readonly Link[]): Evidence[] {
  const evidence: Evidence[] = [];
  for (const link of links)
    for (const citation of link.citations) evidence.push({ graph, type, link, citation });
  return evidence;
}

/** Claims with no date come last either way. */
export async function arrangeEvidence(
  evidence: readonly Evidence[],
  { filter, sort }: { filter?: EvidenceFilter | null; sort?: EvidenceSort | null },
): Promise<Evidence[]> {
  const tests = new Map<ClaimType, (citation: Citation) => boolean>();
  for (const { graph, type } of filter ? evidence : []) {
    if (!tests.has(type)) tests.set(type, await citationTest(graph, type, filter));
  }
  const sign = sort === 'OLDEST' ? 1 : -1;
  const compare = (a?: number, b?: number): number => (a && b ? sign * (a - b) : Number(!a) - Number(!b));
  return evidence
    .filter(({ type, citation }) => tests.get(type)?.(citation) ?? true)
    .sort(
      ({ citation: a }, { citation: b }) =>
        compare(yearOf(a), yearOf(b)) || compare(a.pmid, b.pmid) || compareText(a.claim, b.claim),
    );
}

/** A misspelt source would otherwise look like an absence of evidence. */
function sourceName(graph: Graph, text: string): string {
  const names = graph.manifest.sources.map((source) => source.name);
  const name =
    names.find((one) => one === text) ?? names.find((one) => one.toLowerCase() === text.toLowerCase());
  if (name !== undefined) return name;
  throw new NosographError('NOT_FOUND', `No source is named "${text}". The graph has: ${names.join(', ')}.`);
}
