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

// @ts-expect-error AssemblyScript allows decorators on functions.
@inline
function join(largest: bool, a: v128, b: v128): v128 {
  return largest ? f64x2.pmax(a, b) : f64x2.add(a, b);
}

// @ts-expect-error AssemblyScript allows decorators on functions.
@inline
function joinRows(largest: bool, rows: u32, offsets: usize, targets: usize, columns: u32, out: usize, b: usize): void {
  const stride: usize = columns * 8;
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
          const from = strip + load<u32>(at) * stride;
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
          const from = strip + load<u32>(at) * stride;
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
export function sumRows(rows: u32, offsets: usize, targets: usize, columns: u32, out: usize, b: usize): void {
  joinRows(false, rows, offsets, targets, columns, out, b);
}

/** The same with the largest for the sum. */
export function maxRows(rows: u32, offsets: usize, targets: usize, columns: u32, out: usize, b: usize): void {
  joinRows(true, rows, offsets, targets, columns, out, b);
}
