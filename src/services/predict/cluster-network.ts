import { LRUCache } from 'lru-cache';
import type { CandidateKind } from '../../domain/kind.js';
import type { ClaimType } from '../../domain/link-type.js';
import type { Graph } from '../graph/graph.js';
import type { LinkTable } from '../graph/link-table.js';
import { remember } from '../remember.js';

/** The bipartite network of the cluster method: diseases, the candidates' kind, and coding genes. */
export class ClusterNetwork {
  // The candidates of one page mostly run through the same few diseases.
  private readonly members = new LRUCache<string, Set<string>>({ max: 16 });
  private readonly overlaps = new LRUCache<string, string[]>({ max: 2000 });

  private constructor(
    /** The candidates' own type comes first. */
    readonly types: ClaimType[],
    readonly tables: LinkTable[],
  ) {}

  /** Coding genes as candidates always use the coding and the lncRNA links. */
  static async of(
    graph: Graph,
    kind: CandidateKind,
    codingGenes: boolean,
    own?: LinkTable,
  ): Promise<ClusterNetwork> {
    const others: ClaimType[] = kind === 'GENE' ? ['LNCRNA_DISEASE'] : codingGenes ? ['GENE_DISEASE'] : [];
    const types: ClaimType[] = [`${kind}_DISEASE`, ...others];
    const tables = await Promise.all(types.map((type, at) => (at === 0 && own) || graph.links(type)));
    return new ClusterNetwork(types, tables);
  }

  diseaseDegree(disease: string): number {
    return this.tables.reduce((sum, table) => sum + table.of('object', disease).length, 0);
  }

  /** The number of walks of two steps from a disease. */
  walkCount(disease: string): number {
    let count = 0;
    for (const table of this.tables) {
      for (const link of table.of('object', disease)) count += table.of('subject', link.subject).length;
    }
    return count;
  }

  /** The genes and RNAs that are linked to both diseases, in order of id. */
  shared(other: string, disease: string): string[] {
    return remember(this.overlaps, `${other}\t${disease}`, () => {
      const own = remember(this.members, disease, () => new Set(this.membersOf(disease)));
      return this.membersOf(other)
        .filter((id) => own.has(id))
        .sort();
    });
  }

  private membersOf(disease: string): string[] {
    return this.tables.flatMap((table) => table.of('object', disease).map((link) => link.subject));
  }
}
