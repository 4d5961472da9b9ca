/** A column's title without case, spaces or punctuation. */
export function titleKey(title: string): string {
  return title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Finds columns in a header by their titles. */
export class Titles {
  private readonly keys: string[];
  /** Without a remark in brackets, as in "Year (published)". */
  private readonly shortKeys: string[];

  constructor(readonly cells: string[]) {
    this.keys = cells.map(titleKey);
    this.shortKeys = cells.map((cell) => titleKey(cell.split(/[([]/)[0]));
  }

  /** The columns that bear the best of the `|`-divided titles that the header has. */
  find(titles: string, except: number[] = []): number[] {
    const wanted = titles.split('|').map(titleKey).filter(Boolean);
    for (const keys of [this.keys, this.shortKeys]) {
      for (const title of wanted.filter((key) => keys.includes(key))) {
        const found = keys.flatMap((key, at) => (key === title && !except.includes(at) ? [at] : []));
        if (found.length > 0) return found;
      }
    }
    return [];
  }
}
