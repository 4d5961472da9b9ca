import type { Mention } from './claim.js';
import type { Entity } from './entity.js';
import type { EntityKind } from './kind.js';
import type { RelationshipType } from './link-type.js';
import type { Link, PackedLinks } from './link.js';

/** The graph that a set of claims and dictionaries stands for, whatever order they came in. */
export interface Projection {
  /** In order of id. */
  entities: Entity[];
  links: Record<RelationshipType, Link[]>;
  packed: PackedLinks[];
}

/** A written name that the user should look at. */
export interface NameProblem {
  kind: EntityKind;
  mention: Mention;
  /** CONFLICT: the id and the name point to different things. */
  status: 'UNMATCHED' | 'AMBIGUOUS' | 'CONFLICT';
  /** The entity that it became. */
  entity: string;
}
