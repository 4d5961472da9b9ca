import type { Claim } from '../../domain/claim.js';
import { badFile } from '../bad-file.js';
import type { Content } from '../format.js';
import { LIMITS, overLimit } from '../limits.js';
import type { Row, Table } from '../table/table.js';
import { CIRCULAR, NO_LINK } from '../tally.js';
import type { LinkDescription } from './link-format.js';
import { mentionReader } from './mention-reader.js';
import { pmids } from './pmids.js';
import { direction, effect, year } from './qualifiers.js';
import { unfitRow } from './unfit-row.js';
import { UnreadColumns } from './unread-columns.js';
import type { End } from './vocabulary.js';
import { weightReader } from './weight-reader.js';

/** A claim for each pair of names and each PMID in a row. */
export function readClaims(table: Table, description: LinkDescription, ends: End[]): Content {
  const { type } = description;
  const unread = description.plain && new UnreadColumns(table);
  const [readSubjects, readObjects] = ends.map((end) => mentionReader(table, end));
  const readWeight = weightReader(table);
  const claims: Claim[] = [];
  const lines: number[] = [];

  table.each((row, line, cells) => {
    if (unread) unread.see(cells);
    const reason = unfitRow(row, type) ?? description.skip?.(row);
    if (reason) return reason;
    // Claims carry no weight, but one of zero denies the link.
    if (/^[-−\d.,]/.test(row.weight) && readWeight(row.weight, line) === 0) return NO_LINK;
    const subjects = readSubjects(row, line);
    if (typeof subjects === 'string') return subjects;
    const objects = readObjects(row, line);
    if (typeof objects === 'string') return objects;

    const evidence = readEvidence(table, description, row, line);
    if (type === 'DRUG_GENE' && objects.length > 1) evidence.complex = true;
    const papers = row.pmid ? pmids(row.pmid) : { found: [], other: false };
    if (papers.other && !/^http/.test(row.pmid)) table.tally.warn(line, 'not a PMID', row.pmid);
    if (claims.length + subjects.length * objects.length * (papers.found.length || 1) > LIMITS.claims)
      throw overLimit('claims');
    for (const subject of subjects) {
      for (const object of objects) {
        if (papers.found.length === 0) claims.push({ type, subject, object, ...evidence });
        for (const pmid of papers.found) claims.push({ type, subject, object, pmid, ...evidence });
      }
    }
    while (lines.length < claims.length) lines.push(line);
    return undefined;
  });
  if (unread) unread.check();
  checkNotCircular(table);
  return { claims, lines };
}

function readEvidence(table: Table, description: LinkDescription, row: Row, line: number): Partial<Claim> {
  const stated: Partial<Claim> = {
    year: row.year ? year(row.year) : undefined,
    direction: row.direction ? direction(row.direction) : undefined,
    effect: row.effect ? effect(description.type, row.effect) : undefined,
    textMined: /^text.?min(ed|ing)$/i.test(row.method) || undefined,
    method: row.method,
    action: description.type === 'DRUG_GENE' ? row.action.toLowerCase() : undefined,
    sentence: row.sentence?.replace(/\0.*/s, ''),
    ...description.evidence?.(row),
  };
  if (row.year && !stated.year) table.tally.warn(line, 'impossible year', row.year);
  if (description.plain && row.direction && !stated.direction)
    table.tally.warn(line, 'direction is neither up nor down', row.direction);
  const evidence: Record<string, unknown> = {};
  for (const key in stated) if (stated[key as keyof Claim]) evidence[key] = stated[key as keyof Claim];
  return evidence;
}

/** Many circRNAs have names that do not show it, so a table that is mostly of them cannot be sifted. */
function checkNotCircular(table: Table): void {
  const circular = table.tally.skipped.filter(({ reason }) => reason === CIRCULAR).length;
  if (!table.has('biotype') && circular >= 20 && circular > table.tally.rows / 2)
    throw badFile('this is a table of circRNAs, which the graph does not hold.');
}
