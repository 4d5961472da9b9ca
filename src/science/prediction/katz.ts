import { largestEigenvalue } from '../algebra/largest-eigenvalue.js';
import { columnOf, fromColumns, matrix, rowOf } from '../algebra/matrix.js';
import { solveDamped } from '../algebra/solve-damped.js';
import { resemblanceTo } from '../rna/disease-resemblance.js';
import { spreadToMembers } from '../rna/profiles.js';
import { RnaNetwork } from '../rna/rna-network.js';
import { panelModel } from './batches.js';
import { katzGraph } from './katz-graph.js';
import { largestFirst } from './method.js';
import type { Contribution, Method } from './method.js';
import { knownRnas } from './training.js';

/** β as a part of 1 / ρ, beyond which the sum over walks diverges. */
const ATTENUATION = 0.5;

/**
 * After KATZLDA (Chen 2015), without expression data: Σ βᵏ Mᵏ over walks of every length k ≥ 1. A part is
 * the walks that leave the disease by one of its known RNAs or by one disease.
 */
export const katz: Method = {
  name: 'KATZ',
  description: 'The Katz index over links, RNA similarity and disease similarity (after KATZLDA).',
  fit(training) {
    const { rnas, diseases, space } = training;
    const { profiles } = RnaNetwork.of(training);
    const firstDisease = profiles.sizes.length;
    const { operator, multiplicity, diseaseBlock } = katzGraph(training);
    const size = multiplicity.length;
    const beta = size > 0 ? ATTENUATION / largestEigenvalue(operator, multiplicity) : 0;
    const system = {
      diagonal: multiplicity.map((count) => 1 / count),
      damping: beta,
      operator,
      multiplicity,
    };

    /** All walks that begin with these first steps, as a value for each node of a row. */
    const walks = (firstSteps: Float64Array[]): Float64Array[] => {
      const totals = solveDamped(system, fromColumns(size, firstSteps));
      return firstSteps.map((_, at) =>
        columnOf(totals, at).map((total, row) => (beta * total) / multiplicity[row]),
      );
    };
    /** A disease's column of M. One with no link is no node: walks start at it and never return. */
    const stepsFrom = (id: string): Float64Array => {
      const steps = new Float64Array(size);
      const disease = diseases.indexOf(id);
      for (const rna of knownRnas(training, id)) steps[profiles.of[rna]] = 1;
      steps.set(
        disease < 0
          ? resemblanceTo(space, diseases, id).map((value) => value / 2)
          : rowOf(diseaseBlock, disease),
        firstDisease,
      );
      return steps;
    };
    const walksFromRnas = (candidates: readonly number[]): Float64Array[] => {
      const [starts, columns] = [0, 1].map(() => matrix(size, candidates.length));
      candidates.forEach((rna, at) => (starts.values[profiles.of[rna] * candidates.length + at] = 1));
      operator(columns, starts);
      return walks(candidates.map((_, at) => columnOf(columns, at)));
    };

    return panelModel({
      scoreRna: (rna) => walksFromRnas([rna])[0].slice(firstDisease),
      scorePanel: (ids) => walks(ids.map(stepsFrom)).map((index) => spreadToMembers(profiles, index)),
      explainPanel(candidates, id) {
        const steps = stepsFrom(id);
        return walksFromRnas(candidates).map((index, at) =>
          largestFirst([
            ...Array.from(knownRnas(training, id), (rna): Contribution => {
              const directLink = Number(rna === candidates[at]);
              return { via: 'RNA', name: rnas[rna], value: beta * (index[profiles.of[rna]] + directLink) };
            }),
            ...diseases.map((name, disease): Contribution => {
              const row = firstDisease + disease;
              return { via: 'DISEASE', name, value: beta * steps[row] * index[row] };
            }),
          ]),
        );
      },
    });
  },
};
