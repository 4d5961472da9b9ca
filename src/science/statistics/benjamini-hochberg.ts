/**
 * The false discovery rate at which each test is just significant (Benjamini and Hochberg 1995).
 * `tests` may exceed the number of p-values: those left out count as p = 1.
 */
export function benjaminiHochberg(pValues: ArrayLike<number>, tests = pValues.length): Float64Array {
  const order = new Int32Array(pValues.length).map((_, at) => at).sort((a, b) => pValues[a] - pValues[b]);
  const adjusted = new Float64Array(pValues.length);
  for (let rank = order.length, least = 1; rank > 0; rank--) {
    least = Math.min(least, (pValues[order[rank - 1]] * tests) / rank);
    adjusted[order[rank - 1]] = least;
  }
  return adjusted;
}
