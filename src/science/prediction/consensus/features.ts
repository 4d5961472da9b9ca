import type { Training } from '../training.js';
import { diseaseFame } from './disease-fame.js';
import { DiseaseSupport } from './disease-support.js';
import { AFFINITIES } from './ingredients.js';
import type { Affinity, DiseaseFeature, Feature, RnaFeature } from './ingredients.js';
import { readLiterature } from './literature.js';
import { PaperSupport } from './paper-support.js';
import { rnaFame } from './rna-fame.js';
import { affinity } from './support.js';
import type { Support } from './support.js';
import { Targets } from './target.js';
import type { Likeness, Target } from './target.js';
import { transfers } from './transfers.js';

/** The features of every RNA for one disease. */
export interface DiseaseFeatures {
  supports: Record<Affinity, Support>;
  /** One feature, as a function of the RNA. */
  column(feature: Feature): (rna: number) => number;
}

export function isAffinity(feature: Feature): feature is Affinity {
  return AFFINITIES.includes(feature as Affinity);
}

/** All that the model reads from a training set. Learning and scoring share it. */
export class Features {
  readonly targets: Targets;
  private readonly ofRnas: Record<RnaFeature, Float64Array>;
  private readonly ofDisease: (target: Target) => Record<DiseaseFeature, number>;
  private readonly byDiseases: DiseaseSupport;
  private readonly byPapers: PaperSupport;

  constructor(training: Training, likeness?: Likeness) {
    const literature = readLiterature(training);
    this.targets = new Targets(training, likeness);
    const transferred = transfers(literature.reports);
    this.ofRnas = rnaFame(training, literature.reports, transferred);
    this.ofDisease = diseaseFame(training.space, this.targets.nodes, literature, transferred);
    this.byDiseases = new DiseaseSupport(training, literature);
    this.byPapers = new PaperSupport(training, literature);
  }

  of(target: Target): DiseaseFeatures {
    const { kernels, known } = target;
    const supports = {
      SIMILAR_GENES: this.byDiseases.of(kernels.SIMILAR_GENES),
      NEARBY_TERMS: this.byDiseases.of(kernels.NEARBY_TERMS),
      SHARED_RNAS: this.byDiseases.of(kernels.SHARED_RNAS, known),
      SAME_PAPERS: this.byPapers.of(known),
    };
    const ofDisease = this.ofDisease(target);
    const column = (feature: Feature): ((rna: number) => number) => {
      if (isAffinity(feature)) {
        const support = supports[feature];
        return (rna) => affinity(support, rna);
      }
      const values: Float64Array | undefined = this.ofRnas[feature as RnaFeature];
      const value = ofDisease[feature as DiseaseFeature];
      return values ? (rna) => values[rna] : () => value;
    };
    return { supports, column };
  }
}
