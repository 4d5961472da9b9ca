import { NosographError } from '../../domain/nosograph-error.js';
import { quoted } from '../bad-file.js';

/** What `--columns` says. */
export interface ColumnChoice {
  /** `lncrna=Name,disease=Tumour`: the title of each field, in a file with a header. */
  titles: Map<string, string>;
  /** `ignore=Label`: titles of columns to leave unread. */
  ignored: string[];
  /** `lncrna,-,disease`: the field of each column in turn, in a file without a header. */
  order?: (string | null)[];
  /** Every field that it names. */
  fields: string[];
}

export function columnChoice(option = '', known: Set<string>): ColumnChoice {
  const refuse = (cause: string): never => {
    throw new NosographError('BAD_USER_INPUT', `--columns ${cause}`);
  };
  const field = (text: string): string => {
    const name = text.trim().toLowerCase().replace('-', '_');
    return known.has(name)
      ? name
      : refuse(`has no field ${quoted(text)}. The fields are ${[...known].sort().join(', ')}.`);
  };

  const choice: ColumnChoice = { titles: new Map(), ignored: [], fields: [] };
  if (option.includes('=')) {
    for (const pair of option.split(/,(?=[^,=]*=)/)) {
      const [, name, title] =
        /^([^=]*)=(.+)$/s.exec(pair) ?? refuse(`takes field=Title pairs, not ${quoted(pair)}.`);
      if (name.trim().toLowerCase() === 'ignore') choice.ignored.push(title);
      else {
        choice.titles.set(field(name), title);
        choice.fields.push(field(name));
      }
    }
  } else if (option.trim()) {
    choice.order = option.split(',').map((name) => (/^(-|ignore|)$/i.test(name.trim()) ? null : field(name)));
    choice.fields = choice.order.filter((name) => name !== null);
  }
  const twice = choice.fields.find((name, at) => choice.fields.indexOf(name) !== at);
  if (twice) refuse(`names ${twice} twice.${twice === 'gene' ? ' A network has gene_a and gene_b.' : ''}`);
  return choice;
}
