// @ts-expect-error AssemblyScript allows decorators on functions.
@inline
function join(largest: bool, a: v128, b: v128): v128 {
  return largest ? f64x2.pmax(a, b) : f64x2.add(a, b);
}

// @ts-expect-error AssemblyScript allows decorators on functions.
@inline
function joinRows(
  largest: bool, rows: u32, offsets: usize, targets: usize, columns: u32, out: usize, stride: usize, b: usize, bStride: usize,
): void {
  // Sixteen columns at a time while there are so many, which keeps their part of b in the cache.
  for (let column: u32 = 0; column < columns; column += columns - column >= 16 ? 16 : 4) {
    const isWide = columns - column >= 16;
    const strip = b + column * 8;
    for (let row: u32 = 0; row < rows; row++) {
      const to = out + row * stride + column * 8;
      let at = targets + load<u32>(offsets + row * 4) * 4;
      const end = targets + load<u32>(offsets + row * 4, 4) * 4;
      let s0 = v128.load(to), s1 = v128.load(to, 16);
      if (isWide) {
        let s2 = v128.load(to, 32), s3 = v128.load(to, 48), s4 = v128.load(to, 64);
        let s5 = v128.load(to, 80), s6 = v128.load(to, 96), s7 = v128.load(to, 112);
        for (; at < end; at += 4) {
          const from = strip + load<u32>(at) * bStride;
          s0 = join(largest, s0, v128.load(from));
          s1 = join(largest, s1, v128.load(from, 16));
          s2 = join(largest, s2, v128.load(from, 32));
          s3 = join(largest, s3, v128.load(from, 48));
          s4 = join(largest, s4, v128.load(from, 64));
          s5 = join(largest, s5, v128.load(from, 80));
          s6 = join(largest, s6, v128.load(from, 96));
          s7 = join(largest, s7, v128.load(from, 112));
        }
        v128.store(to, s2, 32);
        v128.store(to, s3, 48);
        v128.store(to, s4, 64);
        v128.store(to, s5, 80);
        v128.store(to, s6, 96);
        v128.store(to, s7, 112);
      } else {
        for (; at < end; at += 4) {
          const from = strip + load<u32>(at) * bStride;
          s0 = join(largest, s0, v128.load(from));
          s1 = join(largest, s1, v128.load(from, 16));
        }
      }
      v128.store(to, s0);
      v128.store(to, s1, 16);
    }
  }
}

/** Adds to each row of out the rows of b that the same row of a sparse 0/1 matrix names. */
export function sumRows(
  rows: u32, offsets: usize, targets: usize, columns: u32, out: usize, stride: usize, b: usize, bStride: usize,
): void {
  joinRows(false, rows, offsets, targets, columns, out, stride, b, bStride);
}

/** The same with the largest for the sum. */
export function maxRows(
  rows: u32, offsets: usize, targets: usize, columns: u32, out: usize, stride: usize, b: usize, bStride: usize,
): void {
  joinRows(true, rows, offsets, targets, columns, out, stride, b, bStride);
}
