/** A column's title without case, spaces or punctuation. */
function titleKey(title: string): string {
  return title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Every format's titles are tried on every likely header, so their keys are worked out once. */
const wantedKeys = new Map<string, string[]>();

function columnsByKey(cells: string[]): Map<string, number[]> {
  const columns = new Map<string, number[]>();
  cells.map(titleKey).forEach((key, at) => columns.get(key)?.push(at) ?? columns.set(key, [at]));
  return columns;
}

/** Finds columns in a header by their titles. */
export class Titles {
  /** By whole title, then without a remark in brackets, as in "Year (published)". */
  private readonly indexes: Map<string, number[]>[];

  constructor(cells: string[]) {
    this.indexes = [cells, cells.map((cell) => cell.split(/[([]/, 1)[0])].map(columnsByKey);
  }

  /** The columns that bear the best of the `|`-divided titles that the header has. */
  find(titles: string, except: number[] = []): number[] {
    const wanted = wantedKeys.get(titles) ?? titles.split('|').map(titleKey).filter(Boolean);
    wantedKeys.set(titles, wanted);
    for (const index of this.indexes) {
      for (const key of wanted) {
        const found = index.get(key)?.filter((at) => !except.includes(at));
        if (found?.length) return found;
      }
    }
    return [];
  }
}
