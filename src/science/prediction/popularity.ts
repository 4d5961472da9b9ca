import { degree } from '../../domain/adjacency.js';
import { largestFirst } from './method.js';
import type { Method } from './method.js';
import { knownRnas } from './training.js';

/** The baseline that knows no biology. A method that does not beat it has learned only what is studied. */
export const popularity: Method = {
  name: 'POPULARITY',
  description: "The baseline: the RNA's number of diseases times the disease's number of RNAs.",
  updates: true,
  fit(training) {
    const { rnas, diseases, byRna, byDisease } = training;
    const degrees = Float64Array.from(rnas, (_, rna) => degree(byRna, rna));
    return {
      scoreDisease(disease) {
        const known = knownRnas(training, disease).length;
        return degrees.map((links) => links * known);
      },
      explain: (rna, disease) =>
        largestFirst([
          {
            via: 'INGREDIENT',
            name: 'popularity',
            value: degrees[rna] * knownRnas(training, disease).length,
          },
        ]),
      withoutLink(g, d) {
        const changes = { cells: [] as number[], scores: [] as number[] };
        const rescore = (rna: number, disease: number): void => {
          changes.cells.push(disease * rnas.length + rna);
          changes.scores.push(
            (degrees[rna] - Number(rna === g)) * (degree(byDisease, disease) - Number(disease === d)),
          );
        };
        for (let rna = 0; rna < rnas.length; rna++) rescore(rna, d);
        for (let disease = 0; disease < diseases.length; disease++) if (disease !== d) rescore(g, disease);
        return changes;
      },
    };
  },
};
