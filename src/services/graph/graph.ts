import DataLoader from 'dataloader';
import type { StoredClaim } from '../../domain/claim.js';
import { compareText } from '../../domain/compare-text.js';
import type { Entity } from '../../domain/entity.js';
import type { PackedType, RelationshipType } from '../../domain/link-type.js';
import type { Manifest, PackedEntry } from '../../domain/manifest.js';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Catalogue } from '../../naming/catalogue.js';
import type { Executor } from '../../store/executor.js';
import { readClaimsById } from '../../store/read-graph.js';
import { remember } from '../remember.js';
import { afterSteps } from '../turns.js';
import type { GraphParts } from './graph-parts.js';
import type { LinkTable } from './link-table.js';
import type { PackedTable } from './packed-table.js';

/** One published version of the graph. It never changes; each type of link is read on first use. */
export class Graph {
  readonly version: number;
  readonly executor: Executor;
  private readonly tables = new Map<RelationshipType, Promise<LinkTable>>();

  // One statement for all the claims that are asked for together, however many rows they sit in.
  private readonly claims = new DataLoader<string, StoredClaim | undefined>(
    async (ids) => {
      const claims = await readClaimsById(this.executor, this.version, [...new Set(ids)]);
      return ids.map((id) => claims.get(id));
    },
    { cache: false, batchScheduleFn: afterSteps },
  );

  constructor(
    readonly manifest: Manifest,
    readonly catalogue: Catalogue,
    private readonly parts: GraphParts,
  ) {
    this.version = manifest.version;
    this.executor = parts.executor;
  }

  /** For an id that a link of this version holds. */
  entity(id: string): Entity {
    return this.catalogue.get(id)!;
  }

  links(type: RelationshipType): Promise<LinkTable> {
    return remember(this.tables, type, () => this.parts.links(this.manifest, type));
  }

  /** Undefined if this version does not hold it. */
  claim(id: string): Promise<StoredClaim | undefined> {
    return this.claims.load(id);
  }

  /** For an id that a link of this version cites. */
  citedClaim(id: string): StoredClaim | Promise<StoredClaim> {
    const { claims } = this.parts;
    return claims.get(id) ?? this.claim(id).then((claim) => (claims.set(id, claim), claim!));
  }

  /** A table for each source of that type. */
  packed(type: PackedType): Promise<PackedTable[]> {
    const entries = this.manifest.packed.filter((entry) => entry.type === type);
    return Promise.all(entries.map((entry) => this.parts.packed(entry.blob)));
  }

  /** Weights of different networks do not compare, so one is used at a time: by default the largest. */
  networkEntry(source?: string): PackedEntry | undefined {
    const networks = this.manifest.packed
      .filter((entry) => entry.type === 'GENE_GENE')
      .sort((a, b) => b.links - a.links || compareText(a.source, b.source));
    const entry = networks.find((network) => source === undefined || network.source === source);
    if (entry || source === undefined) return entry;
    const names = networks.map((network) => network.source).join(', ') || 'none';
    throw new NosographError('NOT_FOUND', `No gene network is named "${source}". The graph has: ${names}.`);
  }

  async network(source?: string): Promise<PackedTable | undefined> {
    const entry = this.networkEntry(source);
    return entry && this.parts.packed(entry.blob);
  }
}
