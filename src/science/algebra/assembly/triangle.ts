import { pair } from './pair';

const STRIP: u32 = 64;

/** The address of an entry of a triangle, whose strips of 64 columns lie end to end. */
// @ts-expect-error AssemblyScript allows decorators on functions.
@inline
function cell(triangle: usize, row: u32, column: u32): usize {
  const strip = column / STRIP;
  return triangle + (((strip * (strip + 1) * STRIP) / 2 + row) * STRIP + (column % STRIP)) * 8;
}

/** out = factor · a · the whole symmetric matrix of a triangle, for a sparse a. The rows of out are whole cache lines. */
export function multiplyTriangle(
  factor: f64, rows: u32, offsets: usize, targets: usize, weights: usize,
  size: u32, out: usize, stride: usize, triangle: usize,
): void {
  const DOWN: usize = STRIP * 8;
  for (let column: u32 = 0; column < size; column += 8) {
    const height = (column / STRIP + 1) * STRIP;
    const strip = cell(triangle, 0, column);
    for (let row: u32 = 0; row < rows; row++) {
      let at = load<u32>(offsets + row * 4);
      const end = load<u32>(offsets + row * 4, 4);
      let a = f64x2.splat(0), b = a, c = a, d = a;
      for (; at < end && load<u32>(targets + at * 4) < height; at++) {
        const from = strip + load<u32>(targets + at * 4) * DOWN;
        const weight = v128.load64_splat(weights + at * 8);
        a = f64x2.add(a, f64x2.mul(weight, v128.load(from)));
        b = f64x2.add(b, f64x2.mul(weight, v128.load(from, 16)));
        c = f64x2.add(c, f64x2.mul(weight, v128.load(from, 32)));
        d = f64x2.add(d, f64x2.mul(weight, v128.load(from, 48)));
      }
      // The rows below the strip stand as columns of later ones.
      for (; at < end; at++) {
        const from = cell(triangle, column, load<u32>(targets + at * 4));
        const weight = v128.load64_splat(weights + at * 8);
        a = f64x2.add(a, f64x2.mul(weight, pair(from, DOWN)));
        b = f64x2.add(b, f64x2.mul(weight, pair(from + 2 * DOWN, DOWN)));
        c = f64x2.add(c, f64x2.mul(weight, pair(from + 4 * DOWN, DOWN)));
        d = f64x2.add(d, f64x2.mul(weight, pair(from + 6 * DOWN, DOWN)));
      }
      const to = out + row * stride + column * 8;
      v128.store(to, f64x2.mul(a, f64x2.splat(factor)));
      v128.store(to, f64x2.mul(b, f64x2.splat(factor)), 16);
      v128.store(to, f64x2.mul(c, f64x2.splat(factor)), 32);
      v128.store(to, f64x2.mul(d, f64x2.splat(factor)), 48);
    }
  }
}
