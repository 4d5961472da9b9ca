import { Triangle } from '../algebra/triangle.js';
import type { BestMatches } from './best-matches.js';
import type { ProfileSimilarities } from './profile-similarities.js';

/** For few profiles: their triangle is computed, and a solver turns it into that of its inverse. */
export function tabulatedSimilarities(matches: BestMatches): ProfileSimilarities {
  let held: Triangle | undefined;
  const table = (): Triangle =>
    (held ??= new Triangle(matches.space, matches.profiles.sizes.length, (entries, from) =>
      matches.fill(entries, 0, from),
    ));
  return {
    operator: (out, x) => table().addProduct(out, x),
    withRows: (from, _, use) => table().withRows(from, use),
    solver(diagonal, damping) {
      const inverse = table();
      held = undefined;
      inverse.invertFrom(diagonal.map((value) => value / damping));
      return (sources) => inverse.sparseProduct(sources, 1 / damping);
    },
  };
}
