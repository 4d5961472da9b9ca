import { addProduct } from '../algebra/add-product.js';
import { flipped, heldColumns, heldRows } from '../algebra/held-matrix.js';
import type { Held } from '../algebra/held-matrix.js';
import { matrix, rowOf, rowRange } from '../algebra/matrix.js';
import type { Matrix } from '../algebra/matrix.js';
import type { Operator } from '../algebra/solve-damped.js';
import { addSparseProduct, addTransposedSparseProduct } from '../algebra/sparse-product.js';
import { addStripProduct, STRIP, Triangle } from '../algebra/triangle.js';
import { Workspace } from '../algebra/workspace.js';
import { resemblanceTable } from '../rna/disease-resemblance.js';
import { RnaNetwork } from '../rna/rna-network.js';
import { profileKernel } from './profile-kernel.js';
import type { Training } from './training.js';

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
  const resemblance = resemblanceTable(training.space, training.diseases).values;
  diseaseBlock.values = diseaseBlock.values.map((value, at) => (value + resemblance[at]) / 2);

  const rnaKernel = rnaKernelOperator(network, linkCount / training.rnas.length);
  const operator: Operator = (out, x) => {
    const [rnaOut, diseaseOut] = [rowRange(out, 0, profiles), rowRange(out, profiles, out.rows)];
    const [rnaPart, diseasePart] = [rowRange(x, 0, profiles), rowRange(x, profiles, x.rows)];
    const halves = matrix(
      profiles,
      x.columns,
      rnaPart.values.map((value) => value / 2),
    );
    network.similarities.operator(rnaOut, halves);
    rnaKernel(rnaOut, halves);
    addSparseProduct(rnaOut, links, diseasePart);
    addTransposedSparseProduct(diseaseOut, links, rnaPart);
    addProduct(diseaseOut, diseaseBlock, diseasePart);
  };
  const multiplicity = new Float64Array(profiles + diseases).fill(1);
  multiplicity.set(sizes);
  return { operator, multiplicity, diseaseBlock };
}

/** The kernel has no factors, so with many profiles its strips are made again for every product. */
function rnaKernelOperator({ profiles, hasFewProfiles }: RnaNetwork, meanDegree: number): Operator {
  const size = profiles.sizes.length;
  const kernel = profileKernel(profiles.diseases, meanDegree);
  const space = new Workspace();
  const room = space.zeros(STRIP, size);
  /** The mirror image of a strip, valid until the next. */
  const rows = (from: number, to: number): Held => {
    const held = heldColumns(heldRows(room, 0, to - from), 0, to);
    for (let row = from; row < to; row++) kernel(row, rowOf(space.view(held), row - from));
    return held;
  };
  if (hasFewProfiles) {
    const table = new Triangle(space, size, (entries, from, to) => space.transpose(entries, rows(from, to)));
    return (out, x) => table.addProduct(out, x);
  }
  return (out, x) =>
    space.update(out, (sums) => {
      const factor = space.place(x);
      for (let from = 0; from < size; from += STRIP) {
        const to = Math.min(from + STRIP, size);
        addStripProduct(space, sums, { from, to, entries: flipped(rows(from, to)) }, factor);
      }
    });
}
