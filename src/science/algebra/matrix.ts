/** A dense float64 matrix in rows, or a view of a block of one. */
export interface Matrix {
  rows: number;
  columns: number;
  /** The distance between the starts of two rows. */
  stride: number;
  values: Float64Array;
}

export function matrix(
  rows: number,
  columns: number,
  values: Float64Array = new Float64Array(rows * columns),
): Matrix {
  return { rows, columns, stride: columns, values };
}

export function rowOf({ values, stride, columns }: Matrix, row: number): Float64Array {
  return values.subarray(row * stride, row * stride + columns);
}

export function columnOf({ values, stride, rows }: Matrix, column: number): Float64Array {
  const copy = new Float64Array(rows);
  for (let row = 0; row < rows; row++) copy[row] = values[row * stride + column];
  return copy;
}

export function rowRange(whole: Matrix, from: number, to: number): Matrix {
  return { ...whole, rows: to - from, values: whole.values.subarray(from * whole.stride, to * whole.stride) };
}

export function columnRange(whole: Matrix, from: number, to: number): Matrix {
  return { ...whole, columns: to - from, values: whole.values.subarray(from) };
}

/** The matrix with these columns, each of `rows` entries. */
export function fromColumns(rows: number, columns: readonly ArrayLike<number>[]): Matrix {
  const result = matrix(rows, columns.length);
  columns.forEach((column, at) => {
    for (let row = 0; row < rows; row++) result.values[row * columns.length + at] = column[row];
  });
  return result;
}
