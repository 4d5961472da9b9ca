// Every entry of a product is summed in the order of the inner index, whatever the shapes around it.
import { pair } from './pair';

/** So many inner indices are taken at once that a block of b stays in the second-level cache. */
const DEPTH: u32 = 256;
const WIDTH: u32 = 64;

const left = memory.data(DEPTH * 32, 64);
const right = memory.data(DEPTH * WIDTH * 8, 64);
const waste = memory.data(32, 64);

/** out += left · strip, for a tile of 4 × 4 that stays in registers. Rows that out lacks go to waste. */
function tile(depth: u32, strip: usize, out: usize, stride: usize, rows: u32): void {
  const b = rows > 1 ? out + stride : waste, c = rows > 2 ? b + stride : waste, d = rows > 3 ? c + stride : waste;
  let a0 = v128.load(out), a1 = v128.load(out, 16);
  let b0 = v128.load(b), b1 = v128.load(b, 16);
  let c0 = v128.load(c), c1 = v128.load(c, 16);
  let d0 = v128.load(d), d1 = v128.load(d, 16);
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
  v128.store(b, b0);
  v128.store(b, b1, 16);
  v128.store(c, c0);
  v128.store(c, c1, 16);
  v128.store(d, d0);
  v128.store(d, d1, 16);
}

/** Copies `depth` lines of four values side by side, with zeros in place of those beyond `count`. */
function pack(to: usize, from: usize, depth: u32, count: u32, lineStep: usize, step: usize): void {
  const end = to + depth * 32;
  if (count < 4) {
    memory.fill(to, 0, depth * 32);
    for (; to < end; to += 32, from += lineStep) {
      for (let at: u32 = 0; at < count; at++) store<f64>(to + at * 8, load<f64>(from + at * step));
    }
  } else if (step == 8) {
    for (; to < end; to += 32, from += lineStep) {
      v128.store(to, v128.load(from));
      v128.store(to, v128.load(from, 16), 16);
    }
  } else {
    for (; to < end; to += 32, from += lineStep) {
      v128.store(to, pair(from, step));
      v128.store(to, pair(from + 2 * step, step), 16);
    }
  }
}

/** out += a · b, where a and b may be laid out either way. It adds zeros to the padding of out's rows. */
export function multiply(
  rows: u32, inner: u32, columns: u32, out: usize, stride: usize,
  a: usize, aRowStep: usize, aStep: usize, b: usize, bRowStep: usize, bStep: usize,
): void {
  for (let first: u32 = 0; first < columns; first += WIDTH) {
    const width = min(WIDTH, columns - first);
    for (let start: u32 = 0; start < inner; start += DEPTH) {
      const depth = min(DEPTH, inner - start);
      for (let at: u32 = 0; at < width; at += 4) {
        pack(right + at * depth * 8, b + start * bRowStep + (first + at) * bStep, depth, width - at, bRowStep, bStep);
      }
      for (let row: u32 = 0; row < rows; row += 4) {
        pack(left, a + row * aRowStep + start * aStep, depth, rows - row, aStep, aRowStep);
        for (let at: u32 = 0; at < width; at += 4) {
          tile(depth, right + at * depth * 8, out + row * stride + (first + at) * 8, stride, rows - row);
        }
      }
    }
  }
}
