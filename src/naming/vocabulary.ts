import type { Mention } from '../domain/claim.js';
import type { Entity } from '../domain/entity.js';
import type { EntityKind } from '../domain/kind.js';
import type { MatchRoute } from '../domain/resolution.js';

export interface Known {
  status: 'KNOWN';
  entity: Entity;
  via: MatchRoute;
  approximate?: boolean;
  /** The mention's id and name point to different things. */
  conflict?: boolean;
  /** Its source files it under the entity, which may be broader: its name and other ids are not the entity's. */
  filed?: boolean;
}

export interface Unknown {
  status: 'UNKNOWN';
  /** Not empty where the mention is ambiguous. */
  candidates: Entity[];
  /** What a mapping put in the mention's place. */
  mapped?: Mention;
  /** The name of its id, where that is retired with no successor. */
  label?: string;
  approximate?: boolean;
}

/** It is no entity of the kind asked for. `instead` says what it is, where that is a kind of ours. */
export interface Excluded {
  status: 'EXCLUDED';
  reason: string;
  instead?: { kind: EntityKind; mention: Mention };
}

/** What the dictionaries say of one mention. */
export type Finding = Known | Unknown | Excluded;

/** The naming rules of one kind, over its dictionaries. */
export interface Vocabulary {
  /** Whether a dictionary is loaded, so that a name it lacks is worth reporting. */
  readonly loaded: boolean;
  /** Two ids with this prefix are two things, even when no dictionary knows them. */
  readonly primaryPrefix?: string;
  identify(mention: Mention): Finding;
  /** The entities that exist whether or not a claim mentions them. */
  standing(): Entity[];
}

export const UNKNOWN: Unknown = { status: 'UNKNOWN', candidates: [] };

export const CONTRADICTORY: Excluded = { status: 'EXCLUDED', reason: 'ids contradict each other' };

/** A match where there is exactly one; never a choice among several. */
export function oneOf(entities: readonly Entity[], via: MatchRoute): Known | Unknown {
  return entities.length === 1
    ? { status: 'KNOWN', entity: entities[0], via }
    : { status: 'UNKNOWN', candidates: [...entities] };
}
