import { counted } from '../../domain/counted.js';
import type { Source } from '../../domain/manifest.js';
import type { SkippedRow } from '../../domain/parsed-file.js';
import type { Reprojection } from '../write/reproject.js';
import { doubtfulNames } from './doubtful-names.js';
import type { DoubtfulName } from './doubtful-names.js';
import type { PlannedFile, SourcePlan } from './plan-sources.js';

/** `rows` is `imported` plus all that is `skipped`. */
export interface FileReport {
  file: string;
  format: string;
  source: string;
  rows: number;
  imported: number;
  skipped: Record<string, number>;
  /** Rows that were imported with a part dropped. */
  warnings: Record<string, number>;
}

export interface ImportReport {
  files: FileReport[];
  /** What the user should know about the import as a whole. */
  notes: string[];
  rows: (SkippedRow & { file: string; skipped: boolean })[];
  /** The commonest first. */
  names: DoubtfulName[];
}

const ALREADY_IMPORTED = 'already imported';

export function importReport(
  before: readonly Source[],
  plan: SourcePlan,
  outcome?: Reprojection,
): ImportReport {
  const seen = new Set<string>();
  const rows: ImportReport['rows'][] = [];
  const files = plan.files.map((planned): FileReport => {
    const { file, format, warnings, rows: total } = planned.parsed;
    const skipped = planned.parsed.skipped.concat(planned.known ? [] : unusedRows(planned, outcome!, seen));
    const left = total - skipped.length;
    rows.push(skipped.map((row) => ({ ...row, file, skipped: true })));
    rows.push(warnings.map((row) => ({ ...row, file, skipped: false })));
    return {
      ...{ file, format, source: planned.source, rows: total },
      imported: planned.known ? 0 : left,
      skipped: { ...countByReason(skipped), ...(planned.known && { [ALREADY_IMPORTED]: left }) },
      warnings: countByReason(warnings),
    };
  });
  return {
    files,
    notes: outcome ? notesOn(before, plan, outcome) : [],
    rows: rows.flat(),
    names: outcome ? doubtfulNames(plan.files, outcome) : [],
  };
}

/** The rows of which no claim or edge adds anything to the graph. */
function unusedRows(file: PlannedFile, { projection, kept }: Reprojection, seen: Set<string>): SkippedRow[] {
  const { edges, lines } = file.parsed;
  const reasonOf = (index: number): string | undefined => {
    if (edges) return projection.edgeSkipReason(edges, index);
    const claim = file.claims[index];
    if (seen.has(claim.id)) return 'repeats an earlier row';
    seen.add(claim.id);
    return projection.skipReason(claim) ?? (kept.has(claim.id) ? ALREADY_IMPORTED : undefined);
  };
  const reasons = lines.map((_, index) => reasonOf(index));
  const unused = new Map<number, SkippedRow>();
  reasons.forEach((reason, index) => {
    if (reason === undefined || unused.has(lines[index])) return;
    const ends = edges
      ? [edges.mentions[edges.subjects[index]], edges.mentions[edges.objects[index]]]
      : [file.claims[index].subject, file.claims[index].object];
    unused.set(lines[index], {
      line: lines[index],
      reason,
      detail: ends.map((end) => end.name || end.ids[0]).join(' / '),
    });
  });
  reasons.forEach((reason, index) => reason === undefined && unused.delete(lines[index]));
  return [...unused.values()];
}

function countByReason(rows: readonly SkippedRow[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { reason } of rows) counts[reason] = (counts[reason] ?? 0) + 1;
  return counts;
}

function notesOn(before: readonly Source[], plan: SourcePlan, { projection, kept }: Reprojection): string[] {
  const notes: string[] = [];
  for (const source of before) {
    const grown = plan.files.some((file) => !file.known && file.source === source.name);
    if (plan.dropped.has(source.name)) {
      const own = plan.claims.filter((claim) => claim.source === source.name && kept.has(claim.id));
      const gone = counted(source.claims - new Set(own.map((claim) => claim.id)).size, 'claim');
      const files = source.files.map((file) => file.name).join(', ') || 'no file';
      notes.push(
        source.demo
          ? 'The demo data is removed: it never mixes with real data.'
          : `"${source.name}" is replaced: it loses ${gone}, and the dictionaries and networks of its earlier files (${files}).`,
      );
    } else if (grown && source.claims + source.files.filter((file) => file.edges).length > 0) {
      notes.push(`"${source.name}" keeps what it held before. To drop that, import again with --replace.`);
    }
  }
  const diseases = projection.entities.filter((entity) => entity.kind === 'DISEASE');
  if (diseases.length > 0 && !diseases.some((disease) => disease.identified)) {
    notes.push(
      'The graph has no Disease Ontology, so its diseases are local and no spelling is checked. ' +
        'Run `nosograph load public`, or import doid.obo from disease-ontology.org.',
    );
  }
  return notes;
}
