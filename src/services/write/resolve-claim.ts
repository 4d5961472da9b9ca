import type { Claim } from '../../domain/claim.js';
import type { Entity } from '../../domain/entity.js';
import type { EntityKind } from '../../domain/kind.js';
import { LINK_ENDS } from '../../domain/link-type.js';
import type { ClaimType } from '../../domain/link-type.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { findEntity, KIND_NAMES } from '../find/find-entity.js';
import type { Graph } from '../graph/graph.js';

/** A claim as a client gives it. */
export interface ClaimInput extends Omit<Claim, 'subject' | 'object'> {
  subject: string;
  object: string;
}

export interface ResolvedEnd {
  entity: Entity;
  approximate: boolean;
}

const EFFECTS_OF: Partial<Record<ClaimType, string[]>> = {
  DRUG_DISEASE: ['DISEASE_MODIFYING', 'SYMPTOMATIC'],
  DRUG_GENE: ['MECHANISM', 'BINDING'],
  MIRNA_DRUG: ['RESISTANT', 'SENSITIVE'],
};

/** An unknown name is an error, as it is more often a typo than a discovery, unless `allowNew` says otherwise. */
export function resolveEnd(graph: Graph, kind: EntityKind, name: string, allowNew: boolean): ResolvedEnd {
  if (!name.trim()) throw new NosographError('BAD_USER_INPUT', `The name of a ${KIND_NAMES[kind]} is empty.`);
  const { status, approximate } = graph.catalogue.resolve(kind, name);
  if (status !== 'UNMATCHED' || !allowNew) return { entity: findEntity(graph, kind, name), approximate };
  const entity = graph.catalogue.get(name.trim()) ?? graph.catalogue.introduce(kind, name);
  if (entity?.kind !== kind)
    throw new NosographError('BAD_USER_INPUT', `"${name}" is not a ${KIND_NAMES[kind]}.`);
  return { entity: graph.catalogue.get(entity.id) ?? entity, approximate };
}

/** The ends of a claim, once it is known to be one that an import would take too. */
export function resolveClaim(graph: Graph, input: ClaimInput, allowNew: boolean): [ResolvedEnd, ResolvedEnd] {
  const { type, pmid, year, effect } = input;
  const refuse = (cause: string): never => {
    throw new NosographError('BAD_USER_INPUT', `${input.subject} / ${input.object}: ${cause}.`);
  };
  if (pmid != null && pmid < 1) refuse(`${pmid} is not a PMID`);
  if (year != null && (year < 1800 || year > new Date().getFullYear() + 1))
    refuse(`${year} is not a possible year`);
  if (effect && !EFFECTS_OF[type]?.includes(effect)) refuse(`${effect} is not an effect of a ${type} claim`);
  const subject = resolveEnd(graph, LINK_ENDS[type][0], input.subject, allowNew);
  const object = resolveEnd(graph, LINK_ENDS[type][1], input.object, allowNew);
  if (object.entity.id === 'DOID:4') refuse('a link to the root term "disease" says nothing');
  return [subject, object];
}
