import fc from 'fast-check';
import { seededRandom } from '../../src/science/evaluation/seeded-draws.js';
import { solveFlow } from '../../src/science/flow/solve-flow.js';
import { compileRnaLinks } from '../../src/science/prediction/training.js';
import { compileDiseaseData } from '../../src/science/similarity/disease-data.js';
import { DiseaseSpace } from '../../src/science/similarity/disease-space.js';

/** A made-up ontology of D0, D1 and so on, with genes and a network. Every fifth leaf has no gene. */
export function madeUpSpace(diseases: number, genes = 3 * diseases) {
  const random = seededRandom(7);
  const pick = (size) => Math.floor(random() * size);
  const terms = Array.from({ length: diseases }, (_, at) => `D${at}`);
  const ids = Array.from({ length: genes }, (_, at) => `G${at}`).sort();
  const subjects = Int32Array.from({ length: 3 * genes }, () => pick(genes - 1));
  const data = compileDiseaseData({
    terms,
    isA: terms.slice(1).map((subject, at) => ({ subject, object: terms[Math.floor(at / 3)] })),
    geneDisease: terms.flatMap((object, at) =>
      at % 5 === 4 ? [] : Array.from({ length: 1 + pick(8) }, () => ({ subject: ids[pick(genes)], object })),
    ),
    network: {
      ids,
      subjects,
      objects: subjects.map((gene) => gene + 1 + pick(genes - gene - 1)),
      weights: Float64Array.from(subjects, () => 0.2 + random()),
    },
  });
  return new DiseaseSpace(data, solveFlow(data));
}

export const smallSpace = madeUpSpace(10);

/** D10 and D11 are in no ontology and have no gene. */
export const SMALL_DISEASES = Array.from({ length: 12 }, (_, at) => `D${at}`);

/** Over few diseases the RNAs have many profiles for each, which takes the methods down their other path. */
export const smallClaims = fc
  .constantFrom(SMALL_DISEASES, ['D1', 'D4', 'D5', 'D6', 'D11'])
  .chain((diseases) =>
    fc.array(fc.record({ rna: fc.nat(24).map((at) => `R${at}`), disease: fc.constantFrom(...diseases) }), {
      minLength: 1,
      maxLength: 70,
      size: 'max',
    }),
  );

export const smallTraining = fc
  .tuple(smallClaims, fc.boolean())
  .map(([claims, codingGenes]) => ({ ...compileRnaLinks(claims), space: smallSpace, codingGenes }));
