import { counted } from '../domain/counted.js';
import { KIND_NAMES } from '../services/find/find-entity.js';
import type { DoubtfulName } from '../services/import/doubtful-names.js';
import type { ImportReport } from '../services/import/import-report.js';

const count = (value: number): string => value.toLocaleString('en');

export function describeFiles({ files }: ImportReport): string {
  return files
    .flatMap(({ file, format, source, rows, imported, skipped, warnings }) => [
      `${file} (${format}, source "${source}"): ${count(imported)} of ${count(rows)} rows imported`,
      ...Object.entries(skipped).map(([reason, rows]) => `  ${count(rows)} skipped: ${reason}`),
      ...Object.entries(warnings).map(([reason, rows]) => `  ${counted(rows, 'warning')}: ${reason}`),
    ])
    .join('\n');
}

const WHAT_HAPPENED: Record<DoubtfulName['status'], string> = {
  UNMATCHED: 'in no dictionary, kept as local',
  AMBIGUOUS: 'ambiguous, kept as local',
  CONFLICT: "at odds with the row's id",
};

/** A line for each kind and trouble, with the commonest names and what they might mean. */
export function describeNames({ names }: ImportReport, reportFile?: string): string[] {
  const groups = new Map<string, DoubtfulName[]>();
  for (const name of names) {
    const heading = `${KIND_NAMES[name.kind]} names ${WHAT_HAPPENED[name.status]}`;
    if (!groups.get(heading)?.push(name)) groups.set(heading, [name]);
  }
  const example = (name: DoubtfulName): string => {
    const [nearest] = name.suggestions();
    return JSON.stringify(name.mention.name || name.mention.ids[0]) + (nearest ? ` (${nearest.name}?)` : '');
  };
  const lines = [...groups].map(
    ([heading, group]) =>
      `${heading}: ${count(group.length)}, such as ${group.slice(0, 3).map(example).join(', ')}`,
  );
  if (lines.length === 0 || reportFile) return lines;
  return [...lines, '--report FILE lists them all. A mapping table settles them: see docs/names.md.'];
}
