import type { PackedLinks } from '../../domain/link.js';
import type { DiseaseSpace, UndefinedReason } from './disease-space.js';

/** A measure's values on one space. Diseases are indices into `data.diseases`, and undefined is NaN. */
export interface Similarity {
  pair(s: number, t: number): number;
  /** The similarity of s to every disease, in a new array. */
  row(s: number): Float64Array;
  /** Why every pair with this disease is undefined, if it is. */
  whyUndefined(disease: number): UndefinedReason | undefined;
}

/** The GO annotations, as links of type GENE_PROCESS. */
export type Processes = Pick<PackedLinks, 'ids' | 'subjects' | 'objects'>;

export interface Measure {
  /** The value of the API's enum. */
  name: string;
  /** Its field in a pair's similarity. */
  field: string;
  description: string;
  /** Whether it reads the GO annotations. */
  needsProcesses?: true;
  /** Use `similarityOf`, which keeps the result and spares `pair` and `row` the undefined diseases. */
  prepare(space: DiseaseSpace, processes?: Processes): Similarity;
}
