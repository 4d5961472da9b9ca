import type { Mention } from '../domain/claim.js';
import { prefixOf } from './curie.js';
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

/** Whether its name and ids may be taken as names and ids of its entity. */
export function isFaithful({ finding }: Usage): boolean {
  return (
    finding.status !== 'EXCLUDED' && !finding.approximate && !(finding.status === 'KNOWN' && finding.conflict)
  );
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
  const loose = new Map<Usage, string[]>();
  for (const usage of usages) {
    const { finding, kind } = usage;
    const id =
      finding.status === 'KNOWN'
        ? finding.entity.id
        : effective(usage).ids.find((each) => prefixOf(each) === primaryPrefix);
    if (!id) loose.set(usage, mentionKeys(kind, effective(usage)));
    else if (!anchored.get(id)?.usages.push(usage)) anchored.set(id, { id, usages: [usage] });
  }

  const taught = new MultiMap<Group>();
  for (const group of loose.size > 0 ? anchored.values() : []) {
    for (const usage of group.usages.filter(isFaithful)) {
      for (const key of mentionKeys(usage.kind, usage.mention)) taught.add(key, group);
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
