import type { Mention } from '../domain/claim.js';
import { prefixOf } from './curie.js';
import { nameKey } from './local-id.js';
import { MultiMap } from './multi-map.js';
import { mentionKeys } from './read-mention.js';
import type { Usage } from './register.js';

/** The usages of one entity. `id` is an authority's id, known or not; a group without one is local. */
export interface Group {
  id?: string;
  usages: Usage[];
}

/** The mention that counts: the one that a mapping put in its place, if any. */
export function effective({ finding, mention }: Usage): Mention {
  return (finding.status === 'UNKNOWN' && finding.mapped) || mention;
}

/** The mention, with the name that its retired id had where it gives none of its own. */
export function labelled({ finding, mention }: Usage): Mention {
  return !mention.name && finding.status === 'UNKNOWN' && finding.label
    ? { ...mention, name: finding.label }
    : mention;
}

/** Whether its name and ids may be taken as names and ids of its entity. */
export function isFaithful({ finding }: Usage): boolean {
  if (finding.status === 'EXCLUDED' || finding.approximate) return false;
  return finding.status === 'UNKNOWN' || !(finding.conflict || finding.filed);
}

/**
 * The ids that stand beside two different ids of one other vocabulary. DrugCentral gives levothyroxine and
 * dextrothyroxine one ChEMBL id, and its own ids show that they are two drugs.
 */
function overloadedIds(usages: readonly Usage[]): Set<string> {
  const partners = new Map<string, string>();
  const overloaded = new Set<string>();
  for (const { mention } of usages) {
    for (const id of mention.ids) {
      for (const other of mention.ids) {
        if (prefixOf(other) === prefixOf(id)) continue;
        const key = `${id} ${prefixOf(other)}`;
        if ((partners.get(key) ?? other) !== other) overloaded.add(id);
        partners.set(key, other);
      }
    }
  }
  return overloaded;
}

function joiningKeys(usage: Usage, overloaded: Set<string>): string[] {
  const { kind, mention } = usage;
  const meant = effective(usage);
  const keys = mentionKeys(kind, meant).filter((key) => !meant.name || !overloaded.has(key));
  // Where a mapping settled the id, the name beside it goes along.
  return meant !== mention && mention.name && isFaithful(usage)
    ? [...keys, nameKey(kind, mention.name)]
    : keys;
}

/** The connected sets of usages, where sharing a key connects. */
function connected(keys: Map<Usage, string[]>): Usage[][] {
  const sharers = new Map<string, Usage[]>();
  for (const [usage, own] of keys) {
    for (const key of own) if (!sharers.get(key)?.push(usage)) sharers.set(key, [usage]);
  }
  const left = new Set(keys.keys());
  const sets: Usage[][] = [];
  for (const first of left) {
    const set = new Set([first]);
    for (const usage of set) {
      left.delete(usage);
      for (const key of keys.get(usage) ?? []) {
        for (const other of sharers.get(key) ?? []) set.add(other);
        sharers.delete(key);
      }
    }
    sets.push([...set]);
  }
  return sets;
}

/**
 * Decides which usages are one thing. Those with an authority's id go by it. The rest are joined by shared
 * ids and names, and then follow an identified usage that shares one, unless several do.
 */
export function groupUsages(usages: readonly Usage[], primaryPrefix?: string): Group[] {
  const anchored = new Map<string, Group>();
  const overloaded = overloadedIds(usages.filter(({ finding }) => finding.status === 'UNKNOWN'));
  const loose = new Map<Usage, string[]>();
  for (const usage of usages) {
    const { finding } = usage;
    const id =
      finding.status === 'KNOWN'
        ? finding.entity.id
        : effective(usage).ids.find((each) => prefixOf(each) === primaryPrefix);
    if (!id) loose.set(usage, joiningKeys(usage, overloaded));
    else if (!anchored.get(id)?.usages.push(usage)) anchored.set(id, { id, usages: [usage] });
  }

  const taught = new MultiMap<Group>();
  for (const group of loose.size > 0 ? anchored.values() : []) {
    for (const usage of group.usages.filter(isFaithful)) {
      for (const key of mentionKeys(usage.kind, labelled(usage))) taught.add(key, group);
    }
  }

  const local: Group[] = [];
  for (const set of connected(loose)) {
    const leaders = new Set(set.flatMap((usage) => loose.get(usage) ?? []).flatMap((key) => taught.get(key)));
    const ambiguous = set.some(
      ({ finding }) => finding.status === 'UNKNOWN' && finding.candidates.length > 0,
    );
    if (leaders.size !== 1 || ambiguous) local.push({ usages: set });
    else for (const leader of leaders) for (const usage of set) leader.usages.push(usage);
  }
  return [...anchored.values(), ...local];
}
