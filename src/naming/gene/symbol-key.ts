import { plainText } from '../plain-text.js';

export function symbolSlug(symbol: string): string {
  return /^[A-Z\d-]+$/.test(symbol) ? symbol : plainText(symbol).toUpperCase().replaceAll(' ', '-');
}

/**
 * Equal for MALAT1 and MALAT-1, and for IL1B and IL-1β, since HGNC writes a Greek letter as its initial.
 * A hyphen between digits stays: MIR9-3 is not MIR93.
 */
export function symbolKey(symbol: string): string {
  const slug = symbolSlug(symbol);
  const joined = /[-_]/.test(slug) ? slug.replace(/[-_]+/g, '-').replace(/(?<!\d)-|-(?!\d)/g, '') : slug;
  return joined.replace(/ALPHA|BETA|GAMMA|DELTA|EPSILON|KAPPA/g, (letter) => letter[0]);
}
