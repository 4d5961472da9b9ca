import { sum } from 'd3-array';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { CandidateKind } from '../../domain/kind.js';
import { sumOverDiseases } from '../../science/prediction/bipartite-network.js';
import { clusterScore, clusterScores } from '../../science/prediction/cluster-counts.js';
import { cluster } from '../../science/prediction/cluster.js';
import { largestFirst } from '../../science/prediction/method.js';
import type { Contribution } from '../../science/prediction/method.js';
import { readWalksFromCandidates, readWalksFromDiseases } from '../../store/cluster-counts.js';
import type { Walks } from '../../store/cluster-counts.js';
import type { Graph } from '../graph/graph.js';
import type { LinkTable } from '../graph/link-table.js';
import { remember } from '../remember.js';
import { compileLinks } from '../traverse/compile-links.js';
import { afterSteps } from '../turns.js';
import { ClusterNetwork } from './cluster-network.js';
import type { Scored, Scorer } from './scorer.js';

type Side = 'diseases' | 'candidates';

const scorers = new WeakMap<Graph, Map<string, Promise<ClusterScorer>>>();

/** Cluster correlation on the live graph: Neo4j counts the walks between diseases, and the scores follow. */
export class ClusterScorer implements Scorer {
  readonly method = cluster;
  readonly known: LinkTable;
  private readonly walks: Record<Side, DataLoader<string, Walks>>;
  private diseases?: string[];

  /** A version never changes, so the later pages of a ranking reuse the counts of its first. */
  static of(graph: Graph, kind: CandidateKind, codingGenes: boolean): Promise<ClusterScorer> {
    return remember(
      remember(scorers, graph, () => new Map()),
      `${kind} ${codingGenes}`,
      async () => new ClusterScorer(graph, kind, await ClusterNetwork.of(graph, kind, codingGenes)),
    );
  }

  private constructor(
    private readonly graph: Graph,
    readonly kind: CandidateKind,
    private readonly network: ClusterNetwork,
  ) {
    this.known = network.tables[0];
    const query = { network: network.types, version: graph.version };
    const loader = (read: (ids: readonly string[]) => Promise<Walks[]>): DataLoader<string, Walks> =>
      new DataLoader(read, {
        cacheMap: new LRUCache<string, Promise<Walks>>({ max: 16 }),
        batchScheduleFn: afterSteps,
      });
    this.walks = {
      diseases: loader((ids) =>
        readWalksFromDiseases(graph.executor, query, ids, (id) => network.walkCount(id)),
      ),
      candidates: loader((ids) => readWalksFromCandidates(graph.executor, query, ids)),
    };
  }

  async pair(candidate: string, disease: string): Promise<{ count: number; score: number }> {
    const shared = await this.walks.diseases.load(disease);
    const walks = sum(this.known.of('subject', candidate), (link) => shared.get(link.object));
    const [own, theirs] = [this.known.of('subject', candidate).length, this.network.diseaseDegree(disease)];
    if (!this.known.between(candidate, disease))
      return { count: walks, score: clusterScore(walks, own, theirs) };
    // Leaving the pair's own link out removes every walk that starts or ends along it.
    const count = walks - own - theirs + 1;
    return { count, score: clusterScore(count, own - 1, theirs - 1) };
  }

  /** The scores of linked pairs, which are never ranked, are not meaningful here. */
  async ofDisease(disease: string): Promise<Scored> {
    const { subjects, objects, bySubject } = await compileLinks(this.graph, this.network.types[0]);
    const walks = await this.walksFrom('diseases', disease);
    const shared = new Float64Array(objects.length);
    objects.forEach((id, at) => (shared[at] = walks.get(id) ?? 0));
    const counts = sumOverDiseases({ byGene: bySubject }, shared, subjects.length);
    return { ids: subjects, scores: clusterScores(counts, bySubject, this.network.diseaseDegree(disease)) };
  }

  async ofCandidate(candidate: string): Promise<Scored | undefined> {
    const own = this.known.of('subject', candidate).length;
    if (own === 0) return undefined;
    const walks = await this.walksFrom('candidates', candidate);
    const ids = (this.diseases ??= [
      ...new Set(this.network.tables.flatMap((table) => [...table.by.object.keys()])),
    ].sort());
    const scores = Float64Array.from(ids, (id) =>
      clusterScore(walks.get(id) ?? 0, own, this.network.diseaseDegree(id)),
    );
    return { ids, scores };
  }

  lifts(): undefined {
    return undefined;
  }

  /** A part is all the paths through one of the candidate's known diseases. */
  async explain(candidate: string, disease: string): Promise<Contribution[]> {
    const through = this.known
      .of('subject', candidate)
      .map((link) => link.object)
      .sort();
    const perPath = clusterScore(1, through.length, this.network.diseaseDegree(disease));
    return largestFirst(
      through.map((name) => ({ via: 'DISEASE', name, value: perPath * this.shared(name, disease).length })),
    );
  }

  grounds(candidate: string, disease: string): Promise<Contribution[]> {
    return this.explain(candidate, disease);
  }

  shared(a: string, b: string): string[] {
    return this.network.shared(a, b);
  }

  /** A batch's counts arrive together, and its rankings must not all be made in one turn. */
  private async walksFrom(from: Side, id: string): Promise<Walks> {
    const walks = await this.walks[from].load(id);
    await new Promise<void>(afterSteps);
    return walks;
  }
}
