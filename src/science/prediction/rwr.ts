import { RnaNetwork } from '../rna/rna-network.js';
import { RnaWalk } from '../rna/rna-walk.js';
import type { Seeds } from '../rna/rna-walk.js';
import { panelModel } from './batches.js';
import { largestFirst } from './method.js';
import type { Method, Model } from './method.js';
import { knownRnas } from './training.js';
import type { Training } from './training.js';

export const rwr: Method = {
  name: 'RWR',
  description:
    "A random walk with restart from the disease's known RNAs, on the RNA similarity network (Hu et al. 2017).",
  fit: (training) => walkModel(training, (disease) => ({ rnas: knownRnas(training, disease) })),
};

/** The walk from any seeds, such as a request's own. Its explanations are the seeds' shares. */
export function walkModel(training: Training, seedsOf: (disease: string) => Seeds): Model {
  const walk = RnaWalk.of(RnaNetwork.of(training));
  return panelModel({
    scorePanel: (diseases) => walk.scores(diseases.map(seedsOf)),
    scoreRna: (rna) => walk.scoresOf(rna, training.diseases.map(seedsOf)),
    explainPanel(rnas, disease) {
      const seeds = seedsOf(disease);
      return walk
        .shares(rnas, seeds)
        .map((shares) =>
          largestFirst(
            Array.from(shares, (value, at) => ({ via: 'RNA', name: training.rnas[seeds.rnas[at]], value })),
          ),
        );
    },
  });
}
