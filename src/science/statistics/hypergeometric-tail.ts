import logPmf from '@stdlib/stats-base-dists-hypergeometric-logpmf';

/**
 * The chance of at least `hits` marked items among `drawn`, from a population that holds `marked` of them.
 * The terms are summed from the mode outwards, since 1 − cdf is all rounding error beyond 1e-16.
 */
export function hypergeometricTail(hits: number, population: number, marked: number, drawn: number): number {
  const rest = population - marked - drawn;
  if (hits <= Math.max(0, -rest)) return 1;
  if (hits > Math.min(marked, drawn)) return 0;
  const ratioToNext = (x: number): number => ((marked - x) * (drawn - x)) / ((x + 1) * (rest + x + 1));
  const upwards = hits * population > marked * drawn;
  const first = upwards ? hits : hits - 1;
  let sum = 0;
  for (let x = first, term = 1; term > sum * Number.EPSILON;) {
    sum += term;
    term *= upwards ? ratioToNext(x++) : 1 / ratioToNext(--x);
  }
  const side = Math.exp(logPmf(first, population, marked, drawn) + Math.log(sum));
  return upwards ? side : 1 - side;
}
