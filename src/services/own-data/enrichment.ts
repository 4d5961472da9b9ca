import { degree, neighbours } from '../../domain/adjacency.js';
import type { Entity } from '../../domain/entity.js';
import { benjaminiHochberg } from '../../science/statistics/benjamini-hochberg.js';
import { hypergeometricTail } from '../../science/statistics/hypergeometric-tail.js';
import { compareNames } from '../find/compare-names.js';
import { entityTest } from '../find/entity-filter.js';
import type { EntityFilter } from '../find/entity-filter.js';
import type { Graph } from '../graph/graph.js';
import { positionOf } from '../predict/scorer.js';
import { compileLinks } from '../traverse/compile-links.js';
import type { MemberKind } from '../traverse/disease-overlap.js';
import type { GraphLink, LinkScope } from '../traverse/graph-link.js';
import { diseaseSets } from './disease-sets.js';
import { readList } from './read-list.js';
import type { DroppedInput } from './read-list.js';

/** A paper that reports more RNAs than this is a screen. */
export const SCREEN_SIZE = 50;
export const DEFAULT_MIN_SIZE = 5;

export interface EnrichmentOptions extends LinkScope {
  kind: MemberKind;
  ids: readonly string[];
  background?: readonly string[] | null;
  includeScreens?: boolean | null;
  includeUnlinked?: boolean | null;
  minSize?: number | null;
  maxSize?: number | null;
  filter?: EntityFilter | null;
  maxFdr?: number | null;
}

export interface EnrichedDisease {
  disease: Entity;
  hitCount: number;
  listSize: number;
  diseaseSize: number;
  backgroundSize: number;
  foldEnrichment: number;
  p: number;
  fdr: number;
  /** The links from the members of the list that it has, in the list's order. */
  hits(): GraphLink[];
}

export interface Enrichment {
  rows: EnrichedDisease[];
  listSize: number;
  backgroundSize: number;
  testedCount: number;
  dropped: DroppedInput[];
  droppedBackground: DroppedInput[];
}

/** The diseases that have members of a list, the most over-represented first. */
export async function enrichment(graph: Graph, options: EnrichmentOptions): Promise<Enrichment> {
  const { kind, includeDescendants, includeUnlinked, minSize, maxSize, maxFdr } = options;
  const type = `${kind}_DISEASE` as const;
  const screens = options.includeScreens || !type.includes('RNA') ? undefined : SCREEN_SIZE;
  const evidence = { ...options.evidence, maxPaperRnas: options.evidence?.maxPaperRnas ?? screens };
  const isWanted = await entityTest(graph, 'DISEASE', options.filter);
  const links = await compileLinks(graph, type, evidence);
  const { diseases, byMember } = await diseaseSets(graph, links, includeDescendants);

  const rowOf = ({ id }: Entity): number => positionOf(links.subjects, id);
  const counts = (entity: Entity): boolean =>
    includeUnlinked || (rowOf(entity) >= 0 && degree(byMember, rowOf(entity)) > 0);
  const background = options.background
    ? await readList(graph, { kind, argument: 'background', names: options.background }, (entity) =>
        counts(entity) ? undefined : 'NO_LINKS',
      )
    : { kept: graph.catalogue.ofKind(kind).filter(counts), dropped: [] };
  const inBackground = new Set(background.kept.map(({ id }) => id));
  const list = await readList(graph, { kind, argument: 'ids', names: options.ids }, (entity) =>
    !counts(entity) ? 'NO_LINKS' : inBackground.has(entity.id) ? undefined : 'NOT_IN_BACKGROUND',
  );

  const [hitCounts, sizes] = [list, background].map(({ kept }) => {
    const tally = new Int32Array(diseases.length);
    for (const row of kept.map(rowOf))
      if (row >= 0) for (const disease of neighbours(byMember, row)) tally[disease]++;
    return tally;
  });
  const [listSize, backgroundSize] = [list.kept.length, background.kept.length];
  const [least, most] = [Math.max(1, minSize ?? DEFAULT_MIN_SIZE), maxSize ?? Infinity];
  const tested = [...diseases.keys()].filter((disease) => sizes[disease] >= least && sizes[disease] <= most);
  const ps = tested.map((at) => hypergeometricTail(hitCounts[at], backgroundSize, sizes[at], listSize));
  const fdrs = benjaminiHochberg(ps);
  const rows = tested.flatMap((at, test): EnrichedDisease | [] => {
    const [disease, hitCount, diseaseSize] = [graph.entity(diseases[at]), hitCounts[at], sizes[at]];
    if (hitCount === 0 || fdrs[test] > (maxFdr ?? 1) || !isWanted(disease)) return [];
    return {
      ...{ disease, hitCount, listSize, diseaseSize, backgroundSize, p: ps[test], fdr: fdrs[test] },
      foldEnrichment: (hitCount * backgroundSize) / (listSize * diseaseSize),
      hits: () =>
        list.kept
          .filter((member) => rowOf(member) >= 0 && neighbours(byMember, rowOf(member)).includes(at))
          .map((subject) => ({ graph, type, subject, object: disease, evidence, includeDescendants })),
    };
  });
  return {
    rows: rows.sort(
      (a, b) => a.p - b.p || b.foldEnrichment - a.foldEnrichment || compareNames(a.disease, b.disease),
    ),
    ...{ listSize, backgroundSize, testedCount: tested.length },
    ...{ dropped: list.dropped, droppedBackground: background.dropped },
  };
}
