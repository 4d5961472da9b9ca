import { setImmediate as nextTurn } from 'node:timers/promises';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { RnaKind } from '../../domain/kind.js';
import { explainPage, scoreDiseases } from '../../science/prediction/batches.js';
import type { Contribution, Method, Model } from '../../science/prediction/method.js';
import type { LinkTable } from '../graph/link-table.js';
import { remember } from '../remember.js';
import type { RnaStage } from '../score/rna-stage.js';
import { afterSteps } from '../turns.js';
import type { Scored, Scorer } from './scorer.js';

/** A model never changes, so pages and pairs of one disease share its scores. */
const recentScores = new WeakMap<Model, LRUCache<string, Float64Array>>();
const RECENT = {
  maxSize: 16 * 2 ** 20,
  sizeCalculation: (scores: Float64Array): number => scores.byteLength + 100,
};

const allScores = new WeakMap<Model, Promise<Float64Array[]>>();

/** A fitted method, by entity id. */
export class ModelScorer implements Scorer {
  shared?: Scorer['shared'];
  private readonly liftsOf = new Map<string, Float64Array>();
  private readonly explainers = new Map<string, DataLoader<number, Contribution[]>>();

  constructor(
    readonly kind: RnaKind,
    readonly method: Method,
    readonly known: LinkTable,
    private readonly stage: RnaStage,
    private readonly model: Model,
  ) {}

  async ofDisease(disease: string): Promise<Scored> {
    const recent = remember(recentScores, this.model, () => new LRUCache(RECENT));
    const scores = remember(recent, disease, () => this.model.scoreDisease(disease));
    return { ids: this.stage.snapshot.links.rnas, scores };
  }

  async ofCandidate(candidate: string): Promise<Scored | undefined> {
    const rna = this.stage.indexOf.get(candidate);
    if (rna === undefined) return undefined;
    const ids = this.stage.snapshot.links.diseases;
    if (this.model.scoreRna) return { ids, scores: this.model.scoreRna(rna) };
    const columns = await remember(allScores, this.model, async () => {
      const scores: Float64Array[] = [];
      for (const column of scoreDiseases(this.model, ids)) {
        scores.push(column);
        await nextTurn();
      }
      return scores;
    });
    return { ids, scores: Float64Array.from(columns, (column) => column[rna]) };
  }

  lifts(disease: string): Float64Array | undefined {
    return this.model.lift && remember(this.liftsOf, disease, () => this.model.lift!(disease));
  }

  /** A page's explanations are computed together, which for a walk is much quicker. */
  async explain(candidate: string, disease: string): Promise<Contribution[]> {
    const rna = this.stage.indexOf.get(candidate);
    const explainer = (): DataLoader<number, Contribution[]> =>
      new DataLoader(async (rnas) => explainPage(this.model, rnas, disease), { batchScheduleFn: afterSteps });
    return rna === undefined ? [] : remember(this.explainers, disease, explainer).load(rna);
  }

  async grounds(candidate: string, disease: string): Promise<Contribution[]> {
    const rna = this.stage.indexOf.get(candidate);
    if (this.model.grounds && rna !== undefined) return this.model.grounds(rna, disease);
    return (await this.explain(candidate, disease)).filter((part) => part.via !== 'INGREDIENT');
  }
}
