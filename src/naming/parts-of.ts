import { plainText } from './plain-text.js';

const MOST_WORDS = 10;

/** The runs of words within a name, longest first: "MALAT1" in "lncRNA-MALAT1", "imatinib" in its mesylate. */
export function partsOf(name: string): string[] {
  const words = plainText(name)
    .replace(/^(li?nc(RNA)?)(?![\d -])/i, '$1 ')
    .split(/[ ,;/()_-]+/, MOST_WORDS)
    .filter(Boolean);
  const parts: string[] = [];
  for (let length = words.length - 1; length > 0; length--) {
    for (let from = 0; from + length <= words.length; from++)
      parts.push(words.slice(from, from + length).join(' '));
  }
  // A number on its own would be read as an Entrez id.
  return parts.filter((part) => part.length > 2 && /\D/.test(part));
}
