import { neighbours } from '../../domain/adjacency.js';
import type { Entity } from '../../domain/entity.js';
import type { Kind } from '../../domain/kind.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { overlapNull } from '../../science/traverse/overlap-null.js';
import type { OverlapMargins, OverlapTest } from '../../science/traverse/overlap-null.js';
import { compareNames } from '../find/compare-names.js';
import { entityTest } from '../find/entity-filter.js';
import type { EntityFilter } from '../find/entity-filter.js';
import type { Graph } from '../graph/graph.js';
import { withDescendants } from '../graph/lineage.js';
import { linkedEntities } from '../links/linked-entities.js';
import { compileLinks } from './compile-links.js';
import type { GraphLink, LinkScope } from './graph-link.js';

/** What can be linked to a disease. */
export type MemberKind = Exclude<Kind, 'DISEASE' | 'TERM'>;

export type SharedSort = 'PAPERS' | 'SPECIFICITY';

export interface OverlapQuestion extends LinkScope {
  a: Entity;
  b: Entity;
  kind: MemberKind;
}

export interface DiseaseOverlap extends OverlapQuestion, Partial<OverlapTest> {
  countA: number;
  countB: number;
  sharedCount: number;
  undefinedReason?: string;
}

export interface SharedEntity {
  entity: Entity;
  otherDiseaseCount: number;
  linkToA: GraphLink;
  linkToB: GraphLink;
}

export function memberKind(kind: Kind): MemberKind {
  if (kind !== 'DISEASE' && kind !== 'TERM') return kind;
  throw new NosographError(
    'BAD_USER_INPUT',
    '`kind` is what diseases are linked to: GENE, LNCRNA, MIRNA or DRUG.',
  );
}

export async function diseaseOverlap(graph: Graph, question: OverlapQuestion): Promise<DiseaseOverlap> {
  const { columns, otherRowSums, inherited } = await marginsOf(graph, question);
  const counts = {
    ...question,
    countA: columns.filter(({ inA }) => inA).length,
    countB: columns.filter(({ inB }) => inB).length,
    sharedCount: columns.filter(({ inA, inB }) => inA && inB).length,
  };
  if (!inherited) return { ...counts, ...overlapNull({ columns, otherRowSums }) };
  const undefinedReason = `The links of ${graph.entity(inherited).name} count for both, so an overlap is certain and is not tested.`;
  return { ...counts, undefinedReason };
}

export async function sharedEntities(
  graph: Graph,
  question: OverlapQuestion,
  { filter, sort }: { filter?: EntityFilter | null; sort?: SharedSort | null },
): Promise<SharedEntity[]> {
  const { a, b, kind, evidence, includeDescendants } = question;
  const type = `${kind}_DISEASE` as const;
  const isWanted = await entityTest(graph, kind, filter);
  const [papersA, papersB] = await Promise.all(
    [a, b].map(async ({ id }) => {
      const rows = await linkedEntities(
        graph,
        { type, from: 'object', id },
        { evidence, includeDescendants },
        0,
      );
      return new Map(rows.map((row) => [row.entity.id, row.paperCount]));
    }),
  );
  const papers = ({ entity }: SharedEntity): number =>
    Math.min(papersA.get(entity.id)!, papersB.get(entity.id)!);
  return (await marginsOf(graph, question)).columns
    .filter(({ id, inA, inB }) => inA && inB && isWanted(graph.entity(id)))
    .map(({ id, others }) => {
      const link = { graph, type, subject: graph.entity(id), evidence, includeDescendants };
      const [linkToA, linkToB] = [a, b].map((object) => ({ ...link, object }));
      return { entity: link.subject, otherDiseaseCount: others, linkToA, linkToB };
    })
    .sort(
      (x, y) =>
        (sort === 'SPECIFICITY' ? 0 : papers(y) - papers(x)) ||
        x.otherDiseaseCount - y.otherDiseaseCount ||
        compareNames(x.entity, y.entity),
    );
}

interface Margins extends OverlapMargins {
  columns: (OverlapMargins['columns'][number] & { id: string })[];
  /** A disease with links that is, or is a subtype of, both. */
  inherited?: string;
}

/** With `includeDescendants`, each of the two is one row together with its subtypes. */
async function marginsOf(
  graph: Graph,
  { a, b, kind, evidence, includeDescendants }: OverlapQuestion,
): Promise<Margins> {
  const { subjects, objects, bySubject } = await compileLinks(graph, `${kind}_DISEASE`, evidence);
  const isA = await graph.links('IS_A');
  const [ofA, ofB] = [a, b].map(({ id }) => {
    const branch = includeDescendants ? withDescendants(isA, id) : new Set([id]);
    return objects.map((disease) => branch.has(disease));
  });
  const otherRowSums = objects.map(() => 0);
  let inherited: string | undefined;
  const columns = subjects.map((id, subject) => {
    const column = { id, inA: false, inB: false, others: 0 };
    for (const disease of neighbours(bySubject, subject)) {
      column.inA ||= ofA[disease];
      column.inB ||= ofB[disease];
      if (ofA[disease] && ofB[disease]) inherited = objects[disease];
      if (ofA[disease] || ofB[disease]) continue;
      column.others++;
      otherRowSums[disease]++;
    }
    return column;
  });
  return { columns, otherRowSums, inherited };
}
