const NONE: readonly never[] = [];

/** Each key's distinct values. Meant for keys that have few. */
export class MultiMap<Value> {
  private readonly lists = new Map<string, Value[]>();

  add(key: string, value: Value): void {
    const list = this.lists.get(key);
    if (!list) this.lists.set(key, [value]);
    else if (!list.includes(value)) list.push(value);
  }

  get(key: string): readonly Value[] {
    return this.lists.get(key) ?? NONE;
  }
}
