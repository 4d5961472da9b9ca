import { neighbours } from '../../domain/adjacency.js';
import { matrix } from '../algebra/matrix.js';
import { maxProduct } from '../algebra/sparse-product.js';
import { resemblanceTo } from '../rna/disease-resemblance.js';
import { spreadToMembers } from '../rna/profiles.js';
import { bestMatch, RnaNetwork } from '../rna/rna-network.js';
import { RnaWalk } from '../rna/rna-walk.js';
import type { Seeds } from '../rna/rna-walk.js';
import { panelModel } from './batches.js';
import { largestFirst } from './method.js';
import type { Contribution, Method } from './method.js';

/**
 * After IRWRLDA (Chen et al. 2016), without expression data. Every RNA is a seed, weighted by how much the
 * nearest of its diseases resembles the one asked for, so a known RNA weighs 1.
 */
export const informedWalk: Method = {
  name: 'INFORMED_WALK',
  description:
    'The walk, restarting also at the RNAs of similar diseases, so that it needs no known RNA (after IRWRLDA).',
  fit(training) {
    const { rnas, diseases, space } = training;
    const network = RnaNetwork.of(training);
    const walk = RnaWalk.of(network);
    const everyRna = Int32Array.from(rnas.keys());
    const seedsOf = (bestMatches: Float64Array): Seeds => ({
      rnas: everyRna,
      weights: spreadToMembers(network.profiles, bestMatches),
    });
    const bestMatchesOf = (id: string): Float64Array =>
      diseases.includes(id)
        ? network.bestMatches.of(diseases.indexOf(id))
        : maxProduct(
            network.profiles.diseases,
            matrix(diseases.length, 1, resemblanceTo(space, diseases, id)),
          ).values;
    function* everyDisease(): Generator<Seeds> {
      for (const disease of diseases.keys()) yield seedsOf(network.bestMatches.of(disease));
    }
    return panelModel({
      scoreRna: (rna) => walk.scoresOf(rna, everyDisease()),
      scorePanel: (panel) => walk.scores(panel.map((id) => seedsOf(bestMatchesOf(id)))),
      explainPanel(candidates, disease) {
        const resemblance = resemblanceTo(space, diseases, disease);
        const own = diseases.indexOf(disease);
        const reasons = everyRna.map((rna) => bestMatch(resemblance, neighbours(training.byRna, rna), own));
        // A known RNA stands by name; any other seed stands under the disease that made it one.
        return walk.shares(candidates, seedsOf(bestMatchesOf(disease))).map((shares) => {
          const parts = diseases.map((name): Contribution => ({ via: 'DISEASE', name, value: 0 }));
          shares.forEach((value, rna) => {
            if (reasons[rna] === own) parts.push({ via: 'RNA', name: rnas[rna], value });
            else parts[reasons[rna]].value += value;
          });
          return largestFirst(parts);
        });
      },
    });
  },
};
