import { adjacency, neighbours, transpose } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';
import type { DiseaseSpace } from '../similarity/disease-space.js';

export interface RnaClaim {
  rna: string;
  disease: string;
  pmid?: number;
  year?: number;
}

/** The links of one kind of RNA, as plain data that a run stores and a worker receives. */
export interface RnaLinks {
  /** The RNAs and the diseases that have a link, in order of id. */
  rnas: string[];
  diseases: string[];
  byRna: Adjacency;
  byDisease: Adjacency;
  /** A row a claim; `pmid` and `year` are 0 where unknown. */
  claims: { rna: Int32Array; disease: Int32Array; pmid: Int32Array; year: Int32Array };
}

/** All that a method may see. */
export interface Training extends RnaLinks {
  space: DiseaseSpace;
  /** Whether coding genes join the network of the methods that can use them. */
  codingGenes: boolean;
  /** The walks' probability of restarting at each step; 0.7 by default. */
  restart?: number;
}

export function compileRnaLinks(rows: readonly RnaClaim[]): RnaLinks {
  const rnas = [...new Set(rows.map((row) => row.rna))].sort();
  const diseases = [...new Set(rows.map((row) => row.disease))].sort();
  const rnaIndex = new Map(rnas.map((id, index) => [id, index]));
  const diseaseIndex = new Map(diseases.map((id, index) => [id, index]));
  // A fixed order makes the result, and so its hash, independent of the order of the rows.
  const table = rows
    .map((row) => [rnaIndex.get(row.rna)!, diseaseIndex.get(row.disease)!, row.pmid ?? 0, row.year ?? 0])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3]);
  const [rna, disease, pmid, year] = [0, 1, 2, 3].map((at) => Int32Array.from(table, (row) => row[at]));
  const byRna = adjacency(rnas.length, diseases.length, rna, disease);
  return { rnas, diseases, byRna, byDisease: transpose(byRna), claims: { rna, disease, pmid, year } };
}

/** The RNAs that are linked to a disease; none if it is not in the training set. */
export function knownRnas({ diseases, byDisease }: RnaLinks, disease: string): Int32Array {
  const index = diseases.indexOf(disease);
  return index < 0 ? new Int32Array() : neighbours(byDisease, index);
}
