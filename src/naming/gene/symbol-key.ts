import { plainText } from '../plain-text.js';

export function symbolSlug(symbol: string): string {
  return plainText(symbol).toUpperCase().replaceAll(' ', '-');
}

/**
 * Equal for MALAT1 and MALAT-1, and for IL1B and IL-1β, since HGNC writes a Greek letter as its initial.
 * A hyphen between digits stays: MIR9-3 is not MIR93.
 */
export function symbolKey(symbol: string): string {
  return symbolSlug(symbol)
    .replace(/[-_]+/g, '-')
    .replace(/(?<!\d)-|-(?!\d)/g, '')
    .replace(/ALPHA|BETA|GAMMA|DELTA|EPSILON|KAPPA/g, (letter) => letter[0]);
}
