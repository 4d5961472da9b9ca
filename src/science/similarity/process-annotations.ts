import { adjacency, degree, neighbours, transpose } from '../../domain/adjacency.js';
import type { Adjacency } from '../../domain/adjacency.js';
import { benjaminiHochberg } from '../statistics/benjamini-hochberg.js';
import { hypergeometricTail } from '../statistics/hypergeometric-tail.js';
import type { Processes } from './measure.js';

const FALSE_DISCOVERY_RATE = 0.05;

/** GO biological processes and their genes, both as indices into the annotations' `ids`. */
export class ProcessAnnotations {
  readonly genesOf: Adjacency;
  /** The number of genes in any process: the background of an enrichment. */
  readonly geneCount: number;
  private readonly processesOf: Adjacency;
  private readonly counts: Int32Array;

  constructor({ ids, subjects, objects }: Processes) {
    this.processesOf = adjacency(ids.length, ids.length, subjects, objects);
    this.genesOf = transpose(this.processesOf);
    this.geneCount = new Set(subjects).size;
    this.counts = new Int32Array(ids.length);
  }

  /** The processes that hold any of these genes, ascending, and how many each holds. */
  overlaps(genes: Int32Array): { processes: Int32Array; hits: Int32Array } {
    const { counts } = this;
    const found: number[] = [];
    for (const gene of genes) {
      for (const process of neighbours(this.processesOf, gene))
        if (counts[process]++ === 0) found.push(process);
    }
    const processes = new Int32Array(found).sort();
    const hits = processes.map((process) => counts[process]);
    for (const process of found) counts[process] = 0;
    return { processes, hits };
  }

  /** The processes enriched in these genes. As in dSimer, only those that hold one of the genes count as tests. */
  enriched(genes: Int32Array): Int32Array {
    const annotated = genes.filter((gene) => gene >= 0 && degree(this.processesOf, gene) > 0);
    const { processes, hits } = this.overlaps(annotated);
    // Most processes are small, so the same test comes up again and again.
    const tails = new Map<number, number>();
    const candidates: number[] = [];
    const pValues: number[] = [];
    processes.forEach((process, at) => {
      const size = degree(this.genesOf, process);
      const key = size * (annotated.length + 1) + hits[at];
      let p = tails.get(key);
      if (p === undefined)
        tails.set(key, (p = hypergeometricTail(hits[at], this.geneCount, size, annotated.length)));
      if (p > FALSE_DISCOVERY_RATE) return;
      candidates.push(process);
      pValues.push(p);
    });
    const rates = benjaminiHochberg(pValues, processes.length);
    return new Int32Array(candidates.filter((_, at) => rates[at] <= FALSE_DISCOVERY_RATE));
  }
}
