// AssemblyScript. Arguments of type usize are addresses or distances in bytes; the caller lays out the memory.
// Every entry of a product is summed in the order of the inner index, whatever the shapes around it.

/** So many inner indices are taken at once that a block of b stays in the second-level cache. */
const DEPTH: u32 = 256;
const WIDTH: u32 = 64;

const left = memory.data(DEPTH * 32, 64);
const right = memory.data(DEPTH * WIDTH * 8, 64);
const waste = memory.data(32, 64);

export function heapBase(): usize {
  return (__heap_base + 63) & ~63;
}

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

// @ts-expect-error AssemblyScript allows decorators on functions.
@inline
function pair(at: usize, step: usize): v128 {
  return v128.load64_lane(at + step, v128.load64_zero(at), 1);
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

// The routines below pass over NaN.

export function largestMagnitude(count: u32, values: usize): f64 {
  let largest: f64 = 0;
  for (let at = values; at < values + count * 8; at += 8) if (abs(load<f64>(at)) > largest) largest = abs(load<f64>(at));
  return largest;
}

/** The k-th largest value, or -Infinity if there are fewer. `heap` is room for the k largest so far. */
export function kthLargest(count: u32, values: usize, k: u32, heap: usize): f64 {
  let smallest = -Infinity;
  for (let at: u32 = 0; at <= k; at++) store<f64>(heap + at * 8, at < k ? smallest : Infinity);
  // From the end, since profiles are in order of degree, and most scores grow with it.
  for (let from = values + count * 8; from > values; ) {
    const value = load<f64>((from -= 8));
    if (!(value > smallest)) continue;
    let at: u32 = 0;
    for (let child: u32 = 1; child < k; child = 2 * at + 1) {
      child += u32(load<f64>(heap + child * 8, 8) < load<f64>(heap + child * 8));
      const below = load<f64>(heap + child * 8);
      if (below >= value) break;
      store<f64>(heap + at * 8, below);
      at = child;
    }
    store<f64>(heap + at * 8, value);
    smallest = load<f64>(heap);
  }
  return smallest;
}

/** Lists the positions of the values that reach `least`, and gives their number. */
export function positionsFrom(count: u32, values: usize, least: f64, out: usize): u32 {
  let found: u32 = 0;
  for (let at: u32 = 0; at < count; at++) {
    store<u32>(out + found * 4, at);
    found += u32(load<f64>(values + at * 8) >= least);
  }
  return found;
}
