import type { Method, Model } from '../../science/prediction/method.js';
import type { RnaLinks, Training } from '../../science/prediction/training.js';
import { RnaNetwork } from '../../science/rna/rna-network.js';
import type { DiseaseSpace } from '../../science/similarity/disease-space.js';
import { remember } from '../remember.js';
import type { RnaSnapshot } from './snapshots.js';

/** The scores of one kind of RNA, computed from its snapshot as they are asked for. */
export class RnaStage {
  readonly indexOf: ReadonlyMap<string, number>;
  private readonly trainings = new Map<boolean, Training>();
  private readonly models = new Map<string, Model>();

  constructor(
    readonly snapshot: RnaSnapshot,
    readonly space: DiseaseSpace,
  ) {
    this.indexOf = new Map(snapshot.links.rnas.map((id, index) => [id, index]));
  }

  get network(): RnaNetwork {
    return RnaNetwork.of(this.training());
  }

  training(codingGenes = true): Training {
    const { links, restart } = this.snapshot;
    return remember(this.trainings, codingGenes, () => ({
      ...links,
      restart,
      codingGenes,
      space: this.space,
    }));
  }

  model(method: Method, codingGenes = true): Model {
    const withGenes = codingGenes || !method.usesCodingGenes;
    return remember(this.models, `${method.name} ${withGenes}`, () =>
      method.fit(this.training(withGenes), this.snapshot.learned[method.name]),
    );
  }

  /** The same stage on other links, for one request. What was learned is kept. */
  withLinks(links: RnaLinks): RnaStage {
    return new RnaStage({ ...this.snapshot, links }, this.space);
  }
}
