import { NosographError } from '../../domain/nosograph-error.js';
import { cluster } from './cluster.js';
import { consensus } from './consensus/consensus.js';
import { informedWalk } from './informed-walk.js';
import { katz } from './katz.js';
import type { Method, Model } from './method.js';
import { popularity } from './popularity.js';
import { propagation } from './propagation.js';
import { rwr } from './rwr.js';
import type { Training } from './training.js';

/** A method listed here appears in the API, the command line, what-if requests and the evaluation. */
export const METHODS: readonly Method[] = [
  consensus,
  cluster,
  rwr,
  propagation,
  katz,
  informedWalk,
  popularity,
];

/** Takes a name in any case, with hyphens or underscores. */
export function methodNamed(name: string): Method {
  const method = METHODS.find((known) => known.name === name.trim().toUpperCase().replaceAll('-', '_'));
  if (method) return method;
  const names = METHODS.map((known) => known.name).join(', ');
  throw new NosographError('BAD_USER_INPUT', `There is no method "${name}". Choose from ${names}.`);
}

/** Both parts of fitting, for callers that keep no run. */
export function train(method: Method, training: Training): Model {
  return method.fit(training, method.learn?.(training));
}
