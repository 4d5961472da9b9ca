import type { Mapping } from '../../domain/dictionary.js';
import { badFile, quoted } from '../bad-file.js';
import { tableFormat } from '../format.js';
import { keyword } from '../keyword.js';
import { NO_NAME } from '../tally.js';

const KINDS = ['DISEASE', 'GENE', 'LNCRNA', 'MIRNA', 'DRUG'] as const;

/** A user's word on what names mean. A row with no target is one not yet decided. */
export const mappings = tableFormat({
  name: 'mappings',
  columns: { kind: 'kind', name: 'name', target: 'target', match: 'match' },
  required: ['kind', 'name', 'target'],
  read(table) {
    const found = new Map<string, Mapping>();
    table.each((row, line) => {
      const { name, target } = row;
      const match = keyword(row.match);
      const kind = KINDS.find((known) => known === keyword(row.kind).toUpperCase());
      if (!kind)
        throw badFile(`the kind ${quoted(row.kind)} is none of ${KINDS.join(', ').toLowerCase()}.`, line);
      if (!['exact', 'approximate', ''].includes(match))
        throw badFile(`the match ${quoted(match)} must be exact or approximate.`, line);
      if (!name) return NO_NAME;
      if (!target) return 'no target';

      const earlier = found.get(`${kind} ${name}`);
      if (earlier && earlier.target !== target)
        throw badFile(
          `${quoted(name)} is mapped to both ${quoted(earlier.target)} and ${quoted(target)}. Keep one.`,
          line,
        );
      if (earlier) return 'repeated mapping';
      found.set(`${kind} ${name}`, { kind, name, target, approximate: match === 'approximate' });
      return undefined;
    });
    return { dictionary: { type: 'mappings', mappings: [...found.values()] } };
  },
});
