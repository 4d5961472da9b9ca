// AssemblyScript. A panel holds 16 vectors side by side: one gene's 16 floats are one cache line.
// No operation mixes lanes, so a vector's value does not depend on its neighbours in the panel.
// Arguments of type usize are addresses, and the caller lays out the memory.

const LANES = 16;
const LINE: usize = 64;

/** out = start + Σ weights[at] · panel[targets[at]], over the byte range [at, end) of the entries. */
@inline
function gather(targets: usize, weights: usize, at: usize, end: usize, panel: usize, start: usize, out: usize): void {
  let a = v128.load(start, 0);
  let b = v128.load(start, 16);
  let c = v128.load(start, 32);
  let d = v128.load(start, 48);
  for (; at < end; at += 4) {
    const line = panel + load<u32>(targets + at) * LINE;
    const weight = v128.load32_splat(weights + at);
    a = f32x4.add(a, f32x4.mul(weight, v128.load(line, 0)));
    b = f32x4.add(b, f32x4.mul(weight, v128.load(line, 16)));
    c = f32x4.add(c, f32x4.mul(weight, v128.load(line, 32)));
    d = f32x4.add(d, f32x4.mul(weight, v128.load(line, 48)));
  }
  v128.store(out, a, 0);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

const zeros = memory.data(64, 64);
const sum = memory.data(64, 64);

/** out = matrix · panel */
export function multiply(rows: u32, offsets: usize, targets: usize, weights: usize, panel: usize, out: usize): void {
  for (let row: u32 = 0; row < rows; row++, offsets += 4, out += LINE) {
    gather(targets, weights, load<u32>(offsets) << 2, load<u32>(offsets, 4) << 2, panel, zeros, out);
  }
}

/** Adds b at one row of a lane, and b times that row's weights at its targets. */
export function spread(offsets: usize, targets: usize, weights: usize, row: u32, b: f32, lane: usize): void {
  store<f32>(lane + row * LINE, load<f32>(lane + row * LINE) + b);
  for (let at = load<u32>(offsets + row * 4) << 2, end = load<u32>(offsets + row * 4, 4) << 2; at < end; at += 4) {
    const x = lane + load<u32>(targets + at) * LINE;
    store<f32>(x, load<f32>(x) + b * load<f32>(weights + at));
  }
}

@inline
function relaxQuad(x: usize, quad: usize, omegas: usize, floor: v128, moves: usize): void {
  const old = v128.load(x + quad);
  const step = f32x4.mul(v128.load(omegas + quad), f32x4.sub(v128.load(sum + quad), old));
  const value = f32x4.add(old, step);
  v128.store(x + quad, value);
  const size = f32x4.pmax(f32x4.abs(value), f32x4.abs(old));
  const move = f32x4.div(f32x4.mul(size, f32x4.abs(step)), f32x4.add(f32x4.mul(size, size), floor));
  v128.store(moves + quad, f32x4.pmax(v128.load(moves + quad), move));
}

/**
 * One sweep of successive over-relaxation on x = b + matrix · x, in place. `sources` holds the address of
 * each row's b. A lane whose omega is 0 stays as it is. `moves` gets each lane's largest
 * |x · step| / (x² + floor): a relative change, which fades out where x² is below the floor.
 */
export function relax(
  rows: u32, offsets: usize, targets: usize, weights: usize, panel: usize,
  sources: usize, omegas: usize, floor: f32, moves: usize,
): void {
  memory.fill(moves, 0, LINE);
  for (let x = panel; x < panel + rows * LINE; x += LINE, offsets += 4, sources += 4) {
    gather(targets, weights, load<u32>(offsets) << 2, load<u32>(offsets, 4) << 2, panel, load<u32>(sources), sum);
    const floors = f32x4.splat(floor);
    relaxQuad(x, 0, omegas, floors, moves);
    relaxQuad(x, 16, omegas, floors, moves);
    relaxQuad(x, 32, omegas, floors, moves);
    relaxQuad(x, 48, omegas, floors, moves);
  }
}

/** Squares every value, and scales each lane to unit length. A lane of zeros stays so. */
export function squareToUnit(rows: u32, panel: usize): void {
  const end = panel + rows * LINE;
  for (let quad = panel; quad < panel + LINE; quad += 16) {
    // In doubles, since a single would swallow the many small terms.
    let low = f64x2.splat(1e-60);
    let high = low;
    for (let at = quad; at < end; at += LINE) {
      const x = v128.load(at);
      // Subnormal numbers are slow, and lie far below the tolerance.
      const kept = v128.and(x, f32x4.gt(f32x4.abs(x), f32x4.splat(1e-9)));
      const square = f32x4.mul(kept, kept);
      v128.store(at, square);
      const first = f64x2.promote_low_f32x4(square);
      const second = f64x2.promote_low_f32x4(f64x2.shuffle(square, square, 1, 1));
      low = f64x2.add(low, f64x2.mul(first, first));
      high = f64x2.add(high, f64x2.mul(second, second));
    }
    const length = f64x2.shuffle(
      f32x4.demote_f64x2_zero(f64x2.sqrt(low)), f32x4.demote_f64x2_zero(f64x2.sqrt(high)), 0, 2,
    );
    const scale = f32x4.div(f32x4.splat(1), length);
    for (let at = quad; at < end; at += LINE) v128.store(at, f32x4.mul(v128.load(at), scale));
  }
}

/** For each lane: the sum of the squares of the values below its threshold, and the number of the others. */
export function tally(rows: u32, panel: usize, thresholds: usize, masses: usize, counts: usize): void {
  const end = panel + rows * LINE;
  for (let half: usize = 0; half < LINE; half += 32) {
    const limitA = v128.load(thresholds + half);
    const limitB = v128.load(thresholds + half, 16);
    let massA = f32x4.splat(0), massB = massA;
    let countA = i32x4.splat(rows), countB = countA;
    for (let at = panel + half; at < end; at += LINE) {
      const a = v128.load(at), b = v128.load(at, 16);
      const belowA = f32x4.lt(a, limitA), belowB = f32x4.lt(b, limitB);
      massA = f32x4.add(massA, v128.and(f32x4.mul(a, a), belowA));
      massB = f32x4.add(massB, v128.and(f32x4.mul(b, b), belowB));
      countA = i32x4.add(countA, belowA);
      countB = i32x4.add(countB, belowB);
    }
    v128.store(masses + half, massA);
    v128.store(masses + half, massB, 16);
    v128.store(counts + half, countA);
    v128.store(counts + half, countB, 16);
  }
}

// A packed weight is 6 bits of exponent and 10 of mantissa: 2⁻⁶³ to 1, within 0.05%. Zero stays zero.
const BIAS: i32 = 64 << 23;
const DROPPED_BITS = 13;

@inline
function shorten(weights: v128): v128 {
  return i32x4.shr_s(i32x4.sub(weights, i32x4.splat(BIAS - (1 << (DROPPED_BITS - 1)))), DROPPED_BITS);
}

@inline
function lengthen(packed: v128): v128 {
  const weights = i32x4.add(i32x4.shl(packed, DROPPED_BITS), i32x4.splat(BIAS));
  return v128.andnot(weights, i32x4.eq(packed, i32x4.splat(0)));
}

/**
 * Packs the whole panel into 16 bits a value, and appends each value that reaches its lane's threshold
 * to `targets` and `weights`, at that lane's cursor.
 */
export function split(
  rows: u32, panel: usize, thresholds: usize, cursors: usize, targets: usize, weights: usize, packed: usize,
): void {
  for (let row: u32 = 0; row < rows; row++, panel += LINE, packed += LINE / 2) {
    const a = v128.load(panel, 0), b = v128.load(panel, 16), c = v128.load(panel, 32), d = v128.load(panel, 48);
    v128.store(packed, i16x8.narrow_i32x4_u(shorten(a), shorten(b)));
    v128.store(packed, i16x8.narrow_i32x4_u(shorten(c), shorten(d)), 16);
    let heavy =
      i32x4.bitmask(f32x4.ge(a, v128.load(thresholds, 0))) |
      (i32x4.bitmask(f32x4.ge(b, v128.load(thresholds, 16))) << 4) |
      (i32x4.bitmask(f32x4.ge(c, v128.load(thresholds, 32))) << 8) |
      (i32x4.bitmask(f32x4.ge(d, v128.load(thresholds, 48))) << 12);
    for (; heavy; heavy &= heavy - 1) {
      const lane = ctz(heavy) << 2;
      const cursor = load<u32>(cursors + lane);
      store<u32>(targets + (cursor << 2), row);
      store<f32>(weights + (cursor << 2), load<f32>(panel + lane));
      store<u32>(cursors + lane, cursor + 1);
    }
  }
}

export function unpack(rows: u32, packed: usize, panel: usize): void {
  for (let quad: u32 = 0; quad < rows * (LANES / 4); quad++) {
    v128.store(panel + (quad << 4), lengthen(v128.load16x4_u(packed + (quad << 3))));
  }
}

/** Where the caller's memory may start. */
export function heapBase(): usize {
  return __heap_base;
}
