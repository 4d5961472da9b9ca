// AssemblyScript. Arguments of type usize are addresses or distances in bytes; the caller lays out the memory.
// Every entry of a product is summed in the order of the inner index, whatever the shapes around it.

/** So many inner indices are taken at once that a block of b stays in the second-level cache. */
const DEPTH: u32 = 256;
const WIDTH: u32 = 64;

const left = memory.data(DEPTH * 32, 64);
const right = memory.data(DEPTH * WIDTH * 8, 64);

export function heapBase(): usize {
  return (__heap_base + 63) & ~63;
}

/** out += left · strip, for a tile of 4 × 4 that stays in registers. */
function tile(depth: u32, strip: usize, out: usize, stride: usize): void {
  let a0 = v128.load(out), a1 = v128.load(out, 16);
  let b0 = v128.load(out + stride), b1 = v128.load(out + stride, 16);
  let c0 = v128.load(out + 2 * stride), c1 = v128.load(out + 2 * stride, 16);
  let d0 = v128.load(out + 3 * stride), d1 = v128.load(out + 3 * stride, 16);
  let at = left;
  const end = left + depth * 32;
  do {
    const x = v128.load(strip), y = v128.load(strip, 16);
    let factor = v128.load64_splat(at);
    a0 = f64x2.add(a0, f64x2.mul(factor, x));
    a1 = f64x2.add(a1, f64x2.mul(factor, y));
    factor = v128.load64_splat(at, 8);
    b0 = f64x2.add(b0, f64x2.mul(factor, x));
    b1 = f64x2.add(b1, f64x2.mul(factor, y));
    factor = v128.load64_splat(at, 16);
    c0 = f64x2.add(c0, f64x2.mul(factor, x));
    c1 = f64x2.add(c1, f64x2.mul(factor, y));
    factor = v128.load64_splat(at, 24);
    d0 = f64x2.add(d0, f64x2.mul(factor, x));
    d1 = f64x2.add(d1, f64x2.mul(factor, y));
    strip += 32;
    at += 32;
  } while (at < end);
  v128.store(out, a0);
  v128.store(out, a1, 16);
  v128.store(out + stride, b0);
  v128.store(out + stride, b1, 16);
  v128.store(out + 2 * stride, c0);
  v128.store(out + 2 * stride, c1, 16);
  v128.store(out + 3 * stride, d0);
  v128.store(out + 3 * stride, d1, 16);
}

/** out += a · b. The rows and columns are multiples of 4, and a may be laid out either way. */
export function multiply(
  rows: u32, inner: u32, columns: u32, out: usize, a: usize, rowStep: usize, innerStep: usize, b: usize,
): void {
  const stride: usize = columns * 8;
  for (let column: u32 = 0; column < columns; column += WIDTH) {
    const strips = min(WIDTH, columns - column) / 4;
    for (let start: u32 = 0; start < inner; start += DEPTH) {
      const depth = min(DEPTH, inner - start);
      for (let k: u32 = 0; k < depth; k++) {
        const from = b + (start + k) * stride + column * 8;
        for (let strip: u32 = 0; strip < strips; strip++) {
          const to = right + (strip * depth + k) * 32;
          v128.store(to, v128.load(from + strip * 32));
          v128.store(to, v128.load(from + strip * 32, 16), 16);
        }
      }
      for (let row: u32 = 0; row < rows; row += 4) {
        let from = a + row * rowStep + start * innerStep;
        for (let to = left; to < left + depth * 32; to += 32, from += innerStep) {
          store<f64>(to, load<f64>(from));
          store<f64>(to, load<f64>(from + rowStep), 8);
          store<f64>(to, load<f64>(from + 2 * rowStep), 16);
          store<f64>(to, load<f64>(from + 3 * rowStep), 24);
        }
        for (let strip: u32 = 0; strip < strips; strip++) {
          tile(depth, right + strip * depth * 32, out + row * stride + column * 8 + strip * 32, stride);
        }
      }
    }
  }
}
