import { LRUCache } from 'lru-cache';
import { sweptMeanwhile } from '../../domain/nosograph-error.js';
import type { VersionSpan } from '../../store/read-graph.js';
import { remember } from '../remember.js';

interface Revision<Part> {
  part: Part;
  /** The newest version at which it is known to be current. */
  currentAt: number;
}

/** The recent states of one part of the graph. A new state is read as its difference from an older one. */
export class Revisions<Part> {
  private readonly loaded = new LRUCache<number, Revision<Part>>({ max: 8 });
  private readonly loading = new Map<number, Promise<Part>>();

  constructor(
    private readonly empty: Part,
    private readonly advance: (base: Part, span: VersionSpan) => Promise<Part>,
    private readonly readFloor: () => Promise<number>,
  ) {}

  /** Notes that the state which began in `changedIn` still holds at `version`. */
  confirm(changedIn: number, version: number): void {
    const revision = this.loaded.peek(changedIn);
    if (revision) revision.currentAt = Math.max(revision.currentAt, version);
  }

  async at(changedIn: number, version: number): Promise<Part> {
    if (changedIn === 0) return this.empty;
    return (
      this.loaded.get(changedIn)?.part ??
      remember(this.loading, changedIn, async () => {
        const part = await this.read(version);
        this.loaded.set(changedIn, { part, currentAt: version });
        this.loading.delete(changedIn);
        return part;
      })
    );
  }

  private async read(version: number): Promise<Part> {
    const [base] = [...this.loaded.values()]
      .filter((revision) => revision.currentAt < version)
      .sort((a, b) => b.currentAt - a.currentAt);
    const part = await this.advance(base?.part ?? this.empty, { after: base?.currentAt ?? 0, version });
    // Checked afterwards: a sweep during the read would have taken rows that it needed.
    const floor = await this.readFloor();
    if (version < floor) {
      throw sweptMeanwhile();
    }
    if (!base || base.currentAt >= floor) return part;
    this.loaded.clear();
    return this.read(version);
  }
}
