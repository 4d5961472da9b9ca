import type { EntityKind } from '../../domain/kind.js';
import { CLAIM_TYPES, type ClaimType, LINK_ENDS } from '../../domain/link-type.js';
import { badFile } from '../bad-file.js';
import { DISEASE_ID, MIRNA_NAME } from './name-shapes.js';

/** Names that give their kind away. A third of an axis must have them. */
const TELLING: [EntityKind, RegExp][] = [
  ['MIRNA', MIRNA_NAME],
  [
    'DISEASE',
    new RegExp(
      `${DISEASE_ID.source}|cancer|neoplasm|tumou?r|disease|syndrome|disorder|diabetes|(oma|emia|itis|osis|pathy)\\b`,
      'i',
    ),
  ],
  [
    'LNCRNA',
    /^(linc|lnc|snhg|rp\d+-|a[clp]\d{6}\.|casc\d|pcat|ccat)|-?(as|it|ot)\d$|^(h19|malat1|hotair|meg3|neat1|pvt1|gas5|xist|uca1|tug1|anril|hulc|hottip|crnde)$/i,
  ],
  ['DRUG', /^(DB\d{5}|CHEMBL\d+)$|[a-z]{3}(mab|nib|platin|statin|mycin|rubicin|taxel|azole|olol|pril)$/],
];

const kindsIn = (text: string): EntityKind[] =>
  (text
    .toUpperCase()
    .replace('MICRORNA', 'MIRNA')
    .match(/LNCRNA|MIRNA|GENE|DRUG|DISEASE/g) ?? []) as EntityKind[];

function kindOf(names: string[]): EntityKind | undefined {
  return TELLING.find(
    ([, telling]) => 3 * names.filter((name) => telling.test(name)).length >= names.length,
  )?.[0];
}

/** What a matrix links and which way round: from the user's `axes`, else from its names and its corner cell. */
export function matrixLink(
  [corner, ...columns]: string[],
  rows: string[],
  axes?: string[],
  type?: ClaimType,
): { type: ClaimType; rowsAreSubjects: boolean } {
  const stated = kindsIn(axes?.join(' ') ?? corner);
  const [rowKind, columnKind] = axes ? stated : [stated[0] ?? kindOf(rows), stated[1] ?? kindOf(columns)];
  const fitting = (type ? [type] : CLAIM_TYPES).flatMap((candidate) =>
    [true, false].flatMap((rowsAreSubjects) => {
      const [ofRows, ofColumns] = rowsAreSubjects ? LINK_ENDS[candidate] : LINK_ENDS[candidate].toReversed();
      const fits = (rowKind ?? ofRows) === ofRows && (columnKind ?? ofColumns) === ofColumns;
      return fits ? { type: candidate, rowsAreSubjects } : [];
    }),
  );
  if (fitting.length === 1) return fitting[0];
  throw badFile(
    'this is a 0/1 matrix, but its names do not tell which kind of link it holds. Give the kind of its rows and then of its columns, as in --columns lncrna,disease.',
  );
}
