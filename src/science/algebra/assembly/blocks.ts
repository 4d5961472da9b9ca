/** out = aᵀ, by blocks of 2 × 2. */
export function transpose(rows: u32, columns: u32, out: usize, stride: usize, a: usize, aStride: usize): void {
  // Some columns at a time, so that whole cache lines are both read and written.
  for (let first: u32 = 0; first < columns; first += 32) {
    const end = min(first + 32, columns);
    for (let row: u32 = 0; row < rows; row += 2) {
      for (let column = first; column < end; column += 2) {
        const from = a + column * aStride + row * 8, to = out + row * stride + column * 8;
        const x = v128.load(from), y = v128.load(from + aStride);
        v128.store(to, f64x2.shuffle(x, y, 0, 2));
        v128.store(to + stride, f64x2.shuffle(x, y, 1, 3));
      }
    }
  }
}

/** out[i, j] /= ofRows[i] + ofColumns[j], after adding a[i, j] to it. The columns are even. */
export function addAndDivide(
  rows: u32, columns: u32, out: usize, stride: usize, a: usize, aStride: usize, ofRows: usize, ofColumns: usize,
): void {
  for (let row: u32 = 0; row < rows; row++, out += stride, a += aStride) {
    const own = v128.load64_splat(ofRows + row * 8);
    for (let at: usize = 0; at < columns * 8; at += 16) {
      const sum = f64x2.add(v128.load(out + at), v128.load(a + at));
      v128.store(out + at, f64x2.div(sum, f64x2.add(own, v128.load(ofColumns + at))));
    }
  }
}

/** Gauss–Jordan elimination in place, with zeros in the padding. A positive definite matrix needs no pivoting. */
export function invert(size: u32, a: usize, stride: usize): void {
  for (let pivot: u32 = 0; pivot < size; pivot++) {
    const pivotRow = a + pivot * stride;
    const scale = f64x2.splat(1 / load<f64>(pivotRow + pivot * 8));
    store<f64>(pivotRow + pivot * 8, 1);
    for (let at = pivotRow; at < pivotRow + size * 8; at += 16) v128.store(at, f64x2.mul(scale, v128.load(at)));
    for (let row = a; row < a + size * stride; row += stride) {
      if (row == pivotRow) continue;
      const factor = v128.load64_splat(row + pivot * 8);
      store<f64>(row + pivot * 8, 0);
      for (let at: usize = 0; at < size * 8; at += 16) {
        v128.store(row + at, f64x2.sub(v128.load(row + at), f64x2.mul(factor, v128.load(pivotRow + at))));
      }
    }
  }
}
