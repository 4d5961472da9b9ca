import { addProduct } from '../algebra/add-product.js';
import { matrix, rowOf, rowRange } from '../algebra/matrix.js';
import type { Matrix } from '../algebra/matrix.js';
import type { Operator } from '../algebra/solve-damped.js';
import { addSparseProduct, addTransposedSparseProduct } from '../algebra/sparse-product.js';
import { RnaNetwork } from '../rna/rna-network.js';
import { profileKernel } from './profile-kernel.js';
import type { Training } from './training.js';

const STRIP = 64;

/**
 * KATZLDA's matrix [[RNA similarity, A], [Aᵀ, disease similarity]], each similarity averaged with the
 * Gaussian kernel on link profiles. Its rows are the RNAs' profiles, and then the diseases.
 */
export interface KatzGraph {
  operator: Operator;
  /** How many nodes each row stands for. */
  multiplicity: Float64Array;
  diseaseBlock: Matrix;
}

export function katzGraph(training: Training): KatzGraph {
  const network = RnaNetwork.of(training);
  const { diseases: links, sizes } = network.profiles;
  const { rows: profiles, columns: diseases } = links;
  const linkCount = training.byRna.targets.length;

  const diseaseBlock = matrix(diseases, diseases);
  const diseaseKernel = profileKernel(training.byDisease, linkCount / diseases);
  for (let disease = 0; disease < diseases; disease++) diseaseKernel(disease, rowOf(diseaseBlock, disease));
  diseaseBlock.values = diseaseBlock.values.map((value, at) => (value + network.resemblance.values[at]) / 2);

  // The RNAs' kernel has no factors, so its rows are made again for every product, a strip at a time.
  const rnaKernel = profileKernel(links, linkCount / training.rnas.length);
  const strip = matrix(STRIP, profiles);
  const operator: Operator = (out, x) => {
    const [rnaOut, diseaseOut] = [rowRange(out, 0, profiles), rowRange(out, profiles, out.rows)];
    const [rnaPart, diseasePart] = [rowRange(x, 0, profiles), rowRange(x, profiles, x.rows)];
    const halves = matrix(
      profiles,
      x.columns,
      rnaPart.values.map((value) => value / 2),
    );
    network.similarities.operator(rnaOut, halves);
    for (let start = 0; start < profiles; start += STRIP) {
      const count = Math.min(STRIP, profiles - start);
      for (let row = 0; row < count; row++) rnaKernel(start + row, rowOf(strip, row));
      addProduct(rowRange(rnaOut, start, start + count), rowRange(strip, 0, count), halves);
    }
    addSparseProduct(rnaOut, links, diseasePart);
    addTransposedSparseProduct(diseaseOut, links, rnaPart);
    addProduct(diseaseOut, diseaseBlock, diseasePart);
  };
  const multiplicity = new Float64Array(profiles + diseases).fill(1);
  multiplicity.set(sizes);
  return { operator, multiplicity, diseaseBlock };
}
