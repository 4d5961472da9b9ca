import type { GeneRecord } from '../../domain/dictionary.js';
import { badFile } from '../bad-file.js';
import type { Content } from '../format.js';
import { isDate, isDateSerial } from '../links/name-shapes.js';
import type { Row, Table } from '../table/table.js';
import { DATE_FOR_GENE, NO_NAME } from '../tally.js';
import { wholeNumber } from '../whole-number.js';

/** What the gene authorities' tables share. `readGene` returns a record, or a reason to skip the row. */
export function readNomenclature<Field extends string>(
  table: Table<Field | 'modified'>,
  authority: 'HGNC' | 'NCBIGene',
  readGene: (row: Row<Field>) => GeneRecord | string,
): Content {
  if (table.unread().some(({ title }) => /^disease/i.test(title)))
    throw badFile(
      `this is ${authority}'s table with diseases joined to it. To read its links, add --format gene-disease.`,
    );
  const genes: GeneRecord[] = [];
  let release = '';
  table.each((row) => {
    const gene = readGene(row);
    if (typeof gene === 'string') return gene;
    if (!gene.symbol || !gene.ids[0]?.startsWith(authority)) return NO_NAME;
    if (isDate(gene.symbol) || isDateSerial(gene.symbol)) return DATE_FOR_GENE;
    genes.push(gene);
    const modified = isoDate(row.modified);
    if (modified > release) release = modified;
    return undefined;
  });
  return { dictionary: { type: 'nomenclature', authority, release, genes }, version: release };
}

/** HGNC divides symbols by `|`, and by a comma and a space in its custom downloads. */
export function symbols(cell: string): string[] {
  return cell ? cell.split(/\||, /).flatMap((symbol) => symbol.trim() || []) : [];
}

/** A re-saved date may have day and month in either order, so only its year counts. */
function isoDate(cell: string): string {
  const digits = wholeNumber(cell) ?? '';
  if (isDateSerial(digits))
    return new Date(Date.UTC(1899, 11, 30 + Number(digits))).toISOString().slice(0, 10);
  const iso = /^(\d{4})\D?(\d\d)\D?(\d\d)/.exec(digits || cell);
  if (iso) return `${iso[1]}-${iso[2]}-${iso[3]}`;
  const year = /\b\d{4}\b/.exec(cell);
  return year ? `${year[0]}-01-01` : '';
}
