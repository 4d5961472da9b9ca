import { adjacency, neighbours, sortByKey, transpose } from '../../domain/adjacency.js';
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
  const columns = [0, 1, 2, 3].map(() => new Int32Array(rows.length));
  const [ofRna, ofDisease, pmids, years] = columns;
  rows.forEach((row, at) => {
    ofRna[at] = rnaIndex.get(row.rna)!;
    ofDisease[at] = diseaseIndex.get(row.disease)!;
    pmids[at] = row.pmid ?? 0;
    years[at] = row.year ?? 0;
  });
  // The counting sorts leave the last one nearly nothing to do.
  const { order } = sortByKey(ofRna, rnas.length, sortByKey(ofDisease, diseases.length).order);
  const sorted = Array.from(order).sort(
    (a, b) =>
      ofRna[a] - ofRna[b] || ofDisease[a] - ofDisease[b] || pmids[a] - pmids[b] || years[a] - years[b],
  );
  const [rna, disease, pmid, year] = columns.map((column) => order.map((_, at) => column[sorted[at]]));
  const byRna = adjacency(rnas.length, diseases.length, rna, disease);
  return { rnas, diseases, byRna, byDisease: transpose(byRna), claims: { rna, disease, pmid, year } };
}

/** The RNAs that are linked to a disease; none if it is not in the training set. */
export function knownRnas({ diseases, byDisease }: RnaLinks, disease: string): Int32Array {
  const index = diseases.indexOf(disease);
  return index < 0 ? new Int32Array() : neighbours(byDisease, index);
}
