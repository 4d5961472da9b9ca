import { badFile, quoted } from '../bad-file.js';

/** The syntax of OBO flat files, versions 1.0 to 1.4. */

export interface TagLine {
  tag: string;
  value: string;
  line: number;
}

export interface Stanza {
  /** Empty for the file's header, which comes first. */
  type: string;
  line: number;
  tags: TagLine[];
}

export function stanzas(lines: string[]): Stanza[] {
  const found: Stanza[] = [{ type: '', line: 1, tags: [] }];
  lines.forEach((raw, at) => {
    const text = raw.trim();
    const line = at + 1;
    if (text === '' || text[0] === '!' || text[0] === '#') return;
    const type = /^\[(\w+)\]/.exec(text)?.[1];
    const colon = text.indexOf(':');
    if (type) found.push({ type, line, tags: [] });
    else if (colon < 1)
      throw badFile(`${quoted(text)} is no "tag: value" line. The file may be truncated.`, line);
    else
      found[found.length - 1].tags.push({
        tag: text.slice(0, colon).trim(),
        value: text.slice(colon + 1).trim(),
        line,
      });
  });
  return found;
}

const unescaped = (text: string): string =>
  text.replace(/\\(.)/g, (_, mark: string) => ('ntW'.includes(mark) ? ' ' : mark)).trim();

/** A value without its trailing `{modifiers}` and `! comment`. */
export function textValue(value: string): string {
  return unescaped(value.split(/\s!|\s\{[\w:]+=/)[0]);
}

/** A value that is one word, such as an id. */
export function wordValue(value: string): string {
  return unescaped(value.replace(/: /, ':').split(/[\s!{]/)[0]);
}

/** The quoted text that opens a value, and what follows it. */
export function quotedValue({ tag, value, line }: TagLine): { text: string; rest: string } {
  let end = 1;
  while (end < value.length && value[end] !== '"') end += value[end] === '\\' ? 2 : 1;
  if (value[0] !== '"' || end >= value.length)
    throw badFile(`the text of ${quoted(tag)} lacks a quotation mark. The file may be truncated.`, line);
  return { text: unescaped(value.slice(1, end)), rest: value.slice(end + 1).trim() };
}
