import { badFile, quoted } from '../bad-file.js';
import { tableFormat, type TextFormat } from '../format.js';
import { NON_HUMAN } from '../tally.js';

const source = { homepage: 'https://mirbase.org/', redistributable: false };
const isHumanName = (name: string): boolean => name.startsWith('hsa-');

/** aliases.txt: an accession, and the names that it has had, oldest first. */
export const mirbaseAliases = tableFormat({
  name: 'mirbase-aliases',
  source: { name: 'miRBase aliases', ...source },
  columns: { accession: '', names: '' },
  layouts: [
    [
      ['accession', /^MI(MAT)?\d{7}$/],
      ['names', /;$/],
    ],
  ],
  read(table) {
    const entries: { accession: string; names: string[] }[] = [];
    table.each(({ accession, names: cell }) => {
      const names = cell.split(';').filter(Boolean);
      if (!names.some(isHumanName)) return NON_HUMAN;
      entries.push({ accession, names });
      return undefined;
    });
    return { dictionary: { type: 'mirnaAliases', entries } };
  },
});

/** miFam.dat: a family's AC, ID and MI lines, closed by `//`. A family counts as one row. */
export const mirbaseFamilies: TextFormat = {
  name: 'mirbase-families',
  source: { name: 'miRBase families', ...source },
  opening: /^AC\s+MIPF\d+/m,
  read(lines, tally) {
    const families: { accession: string; name: string; members: string[] }[] = [];
    let open: ((typeof families)[number] & { line: number }) | undefined;
    for (const [at, text] of lines.entries()) {
      const [tag, first = '', second = ''] = text.trim().split(/\s+/);
      if (!tag || tag[0] === '#') continue;
      if (tag === 'AC' && !open) open = { accession: first, name: '', members: [], line: at + 1 };
      else if (open && tag === 'ID') open.name = first;
      else if (open && tag === 'MI') open.members.push(...[second].filter(isHumanName));
      else if (open && tag === '//') {
        const { line, ...family } = open;
        tally.rows++;
        if (family.members.length > 0) families.push(family);
        else tally.skip(line, NON_HUMAN, [family.accession, family.name]);
        open = undefined;
      } else
        throw badFile(
          `${quoted(text)} is out of place in a miRBase family. The file may be truncated.`,
          at + 1,
        );
    }
    if (open)
      throw badFile(
        'the file is truncated: its last family has no closing //. Download it again.',
        open.line,
      );
    return { dictionary: { type: 'mirnaFamilies', families } };
  },
};
