/** A sparse matrix in compressed rows. Each row's targets are distinct and ascending. */
export interface Adjacency {
  rows: number;
  columns: number;
  offsets: Int32Array;
  targets: Int32Array;
}

export interface WeightedAdjacency extends Adjacency {
  weights: Float64Array;
}

export function neighbours(matrix: Adjacency, row: number): Int32Array {
  return matrix.targets.subarray(matrix.offsets[row], matrix.offsets[row + 1]);
}

export function degree(matrix: Adjacency, row: number): number {
  return matrix.offsets[row + 1] - matrix.offsets[row];
}

/** A stable counting sort of `order` by key, with the start of each key's run. */
export function sortByKey(
  keys: ArrayLike<number>,
  keyCount: number,
  order?: Int32Array,
): { offsets: Int32Array; order: Int32Array } {
  const offsets = new Int32Array(keyCount + 1);
  for (let i = 0; i < keys.length; i++) offsets[keys[i] + 1]++;
  for (let key = 0; key < keyCount; key++) offsets[key + 1] += offsets[key];
  const next = offsets.slice(0, keyCount);
  const sorted = new Int32Array(keys.length);
  for (let i = 0; i < keys.length; i++) {
    const item = order ? order[i] : i;
    sorted[next[keys[item]]++] = item;
  }
  return { offsets, order: sorted };
}

/** Compiles pairs in any order. A repeated pair stands once, with its largest weight. */
export function weightedAdjacency(
  rows: number,
  columns: number,
  from: ArrayLike<number>,
  to: ArrayLike<number>,
  pairWeights?: ArrayLike<number>,
): WeightedAdjacency {
  const runs = sortByKey(from, rows, sortByKey(to, columns).order);
  const offsets = new Int32Array(rows + 1);
  const targets = new Int32Array(from.length);
  const weights = new Float64Array(from.length);
  let size = 0;
  for (let row = 0; row < rows; row++) {
    for (let at = runs.offsets[row]; at < runs.offsets[row + 1]; at++) {
      const pair = runs.order[at];
      if (size === offsets[row] || targets[size - 1] !== to[pair]) targets[size++] = to[pair];
      weights[size - 1] = Math.max(weights[size - 1], pairWeights ? pairWeights[pair] : 1);
    }
    offsets[row + 1] = size;
  }
  return { rows, columns, offsets, targets: targets.slice(0, size), weights: weights.slice(0, size) };
}

export function adjacency(
  rows: number,
  columns: number,
  from: ArrayLike<number>,
  to: ArrayLike<number>,
): Adjacency {
  const { offsets, targets } = weightedAdjacency(rows, columns, from, to);
  return { rows, columns, offsets, targets };
}

/** The row of each entry, in the order of `targets`. */
export function entryRows(matrix: Adjacency): Int32Array {
  const rows = new Int32Array(matrix.targets.length);
  for (let row = 0; row < matrix.rows; row++) rows.fill(row, matrix.offsets[row], matrix.offsets[row + 1]);
  return rows;
}

export function transpose(matrix: Adjacency): Adjacency {
  const rows = entryRows(matrix);
  const { offsets, order } = sortByKey(matrix.targets, matrix.columns);
  return { rows: matrix.columns, columns: matrix.rows, offsets, targets: order.map((entry) => rows[entry]) };
}

/** Lists of distinct, ascending columns as the rows of a matrix. */
export function stackRows(rows: readonly ArrayLike<number>[], columns: number): Adjacency {
  const offsets = new Int32Array(rows.length + 1);
  rows.forEach((row, at) => (offsets[at + 1] = offsets[at] + row.length));
  const targets = new Int32Array(offsets[rows.length]);
  rows.forEach((row, at) => targets.set(row, offsets[at]));
  return { rows: rows.length, columns, offsets, targets };
}
