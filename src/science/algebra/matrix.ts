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

export function rowRange({ columns, stride, values }: Matrix, from: number, to: number): Matrix {
  return { rows: to - from, columns, stride, values: values.subarray(from * stride, to * stride) };
}

export function columnRange({ rows, stride, values }: Matrix, from: number, to: number): Matrix {
  return { rows, columns: to - from, stride, values: values.subarray(from) };
}

/** The matrix with these columns, each of `rows` entries. */
export function fromColumns(rows: number, columns: readonly ArrayLike<number>[]): Matrix {
  const result = matrix(rows, columns.length);
  columns.forEach((column, at) => {
    for (let row = 0; row < rows; row++) result.values[row * columns.length + at] = column[row];
  });
  return result;
}

export function copyInto(to: Matrix, from: Matrix): void {
  const { rows, columns, stride, values } = from;
  if (to.stride === columns && stride === columns) to.values.set(values.subarray(0, rows * columns));
  else if (columns > 32)
    for (let row = 0; row < rows; row++) to.values.set(rowOf(from, row), row * to.stride);
  else {
    for (let row = 0; row < rows; row++) {
      for (let at = 0; at < columns; at++) to.values[row * to.stride + at] = values[row * stride + at];
    }
  }
}

export function transposed({ rows, columns, stride, values }: Matrix): Matrix {
  const result = new Float64Array(rows * columns);
  // Some rows at a time, so that whole cache lines are both read and written.
  for (let start = 0; start < rows; start += 16) {
    const end = Math.min(start + 16, rows);
    for (let column = 0; column < columns; column++) {
      for (let row = start; row < end; row++) result[column * rows + row] = values[row * stride + column];
    }
  }
  return matrix(columns, rows, result);
}
