import type { Mention } from '../domain/claim.js';
import type { EntityKind } from '../domain/kind.js';
import { canonicalCurie, curieIn } from './curie.js';
import { sortedSet } from './extend-entity.js';
import { localId, localName, nameKey } from './local-id.js';
import { plainText } from './plain-text.js';

/**
 * Sorts out what was written: an id in the name cell moves to the ids, and one of our own local ids
 * becomes the name that it was made from, so that it follows that name through every later merge.
 */
export function readMention(kind: EntityKind, written: Mention): Mention {
  const name = plainText(written.name);
  for (const id of [...written.ids, name]) {
    const pinned = localName(kind, id);
    if (pinned) return readMention(kind, { name: localId(kind, name) === id ? name : pinned, ids: [] });
  }
  const id = curieIn(kind, name);
  const ids = sortedSet(written.ids.map(canonicalCurie).concat(id ?? []));
  // Many lncRNAs have no other name than their Ensembl accession.
  return { name: id && !/^ENS[A-Z]*\d/i.test(name) ? '' : name, ids };
}

/** What a mention shares with every other mention of the same thing: its ids, and its name's key. */
export function mentionKeys(kind: EntityKind, { name, ids }: Mention): string[] {
  return name ? [...ids, nameKey(kind, name)] : ids;
}
