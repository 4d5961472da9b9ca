import type { Mention } from '../../domain/claim.js';
import { curies } from '../curie.js';
import type { Row, Table } from '../table/table.js';
import { DATE_FOR_GENE } from '../tally.js';
import { INTEGER } from './name-shapes.js';
import type { End } from './vocabulary.js';
import { wasGene, writtenMentions } from './written-mentions.js';

/** The things that a row names at one end, or the reason why it is unusable. */
export type MentionReader = (row: Row, line: number) => Mention[] | string;

/** Rows that write an end alike share its `Mention`. */
export function mentionReader(table: Table, end: End): MentionReader {
  const { kind, field } = end;
  const idFields = Object.keys(end.ids).filter((id) => table.has(id));
  const mostlyNames =
    table.sample.filter((row) => INTEGER.test(row[field])).length <= table.sample.length / 2;

  const read = (row: Row): Mention[] | string => {
    const ids = [...new Set(idFields.flatMap((id) => curies(row[id], end.ids[id][1])))];
    // A column titled "miRNA ID" or "gene ID" often holds names.
    const stranded =
      ids.length > 0 ? undefined : idFields.map((id) => row[id]).find((cell) => /\p{L}/u.test(cell));
    const name = row[field] || (stranded ?? '');
    return writtenMentions(kind, name, ids, mostlyNames);
  };

  const known = new Map<string, Mention[] | string>();
  return (row, line) => {
    let key = row[field];
    for (const id of idFields) key += `\t${row[id]}`;
    let mentions = known.get(key);
    if (!mentions) known.set(key, (mentions = read(row)));
    if (typeof mentions === 'string') return mentions;
    const [{ name, ids }] = mentions;
    if (!name && idFields.length > 0 && wasGene(kind, row[field], mostlyNames))
      table.tally.warn(line, DATE_FOR_GENE, `${row[field]}, read by its id`);
    if (kind === 'GENE' && ids.length === 0 && name.includes('/'))
      table.tally.warn(
        line,
        'a slash in a gene symbol, read as one name',
        `${name}; divide several genes by ";"`,
      );
    return mentions;
  };
}
