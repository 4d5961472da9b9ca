import type { Named } from '../entity/named.js';
import { textWidth } from '../figure/text-width.js';
import type { Box } from './scene.js';

export const LINE_HEIGHT = 15;
/** Room for the glyph before a label, and for air after it. */
export const [INDENT, END] = [24, 9];
const MOST_LINES = 3;

/** A word is never broken, so only a very long one, such as a chemical name, loses its end. */
const shorten = (word: string): string => (word.length > 26 ? `${word.slice(0, 24)}…` : word);

export function boxOf(entity: Named, labelWidth: number): Box {
  const lines: string[] = [];
  for (const word of entity.name.split(/\s+/).map(shorten)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(joined) <= labelWidth) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  const kept = lines.slice(0, MOST_LINES);
  if (lines.length > MOST_LINES) kept[MOST_LINES - 1] += '…';
  return {
    entity,
    lines: kept,
    width: Math.max(...kept.map(textWidth)) + INDENT + END,
    height: kept.length * LINE_HEIGHT + 12,
  };
}
