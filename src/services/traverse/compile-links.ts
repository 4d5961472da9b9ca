import { LRUCache } from 'lru-cache';
import { weightedAdjacency } from '../../domain/adjacency.js';
import type { WeightedAdjacency } from '../../domain/adjacency.js';
import type { RelationshipType } from '../../domain/link-type.js';
import type { Graph } from '../graph/graph.js';
import type { LinkTable } from '../graph/link-table.js';
import { citationTest } from '../links/evidence.js';
import type { EvidenceFilter } from '../links/evidence.js';
import { paperCount } from '../links/linked-entities.js';
import { pacer } from '../pacer.js';
import { remember } from '../remember.js';

export interface CompiledLinks {
  /** In order of id. Some may have no link that passes the filter. */
  subjects: string[];
  objects: string[];
  /** A link's weight is its number of papers, and at least 1. */
  bySubject: WeightedAdjacency;
}

const compiled = new WeakMap<LinkTable, LRUCache<string, Promise<CompiledLinks>>>();

/** The links of one type that pass a filter, as a sparse matrix. It is kept until that type is written to. */
export async function compileLinks(
  graph: Graph,
  type: RelationshipType,
  evidence?: EvidenceFilter | null,
): Promise<CompiledLinks> {
  const table = await graph.links(type);
  const passes = type === 'IS_A' ? undefined : await citationTest(graph, type, evidence);
  const byFilter = remember(compiled, table, () => new LRUCache({ max: 4 }));
  return remember(byFilter, JSON.stringify((passes && evidence) ?? {}), async () => {
    const [subjects, objects] = [[...table.by.subject.keys()].sort(), [...table.by.object.keys()].sort()];
    const objectIndex = new Map(objects.map((id, index) => [id, index]));
    const [from, to, papers]: number[][] = [[], [], []];
    const pace = pacer();
    for (const [subject, id] of subjects.entries()) {
      for (const link of table.of('subject', id)) {
        const citations = passes ? link.citations.filter(passes) : [];
        if (passes && citations.length === 0) continue;
        from.push(subject);
        to.push(objectIndex.get(link.object)!);
        papers.push(citations.length > 1 ? paperCount([{ ...link, citations }]) || 1 : 1);
      }
      await pace();
    }
    return {
      subjects,
      objects,
      bySubject: weightedAdjacency(subjects.length, objects.length, from, to, papers),
    };
  });
}
