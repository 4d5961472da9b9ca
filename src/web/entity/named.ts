import type { Kind } from '../client/graphql.js';

/** As much of an entity as a link to it needs. */
export interface Named {
  id: string;
  name: string;
  kind: Kind;
}
