import type { StoredClaim } from './claim.js';
import type { Entity } from './entity.js';
import type { RelationshipType } from './link-type.js';
import type { Link } from './link.js';

/** A link whose citations change is removed and added again. */
export interface LinkChange {
  added: Link[];
  removed: Pick<Link, 'subject' | 'object'>[];
}

export interface EntityChange {
  added: Entity[];
  updated: Entity[];
  removed: Entity[];
}

/** The difference between one version of the graph and the next. */
export interface GraphChange {
  claims: { added: StoredClaim[]; removed: string[] };
  entities: EntityChange;
  links: Partial<Record<RelationshipType, LinkChange>>;
}
