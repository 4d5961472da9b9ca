import type { Mention, StoredClaim } from '../../domain/claim.js';
import type { Entity } from '../../domain/entity.js';
import type { Citation } from '../../domain/link.js';
import type { Source } from '../../domain/manifest.js';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Nosograph } from '../nosograph.js';
import { editLinks } from './edit-links.js';
import type { CitationEdit } from './edit-links.js';
import { resolveClaim } from './resolve-claim.js';
import type { ClaimInput } from './resolve-claim.js';
import { storedClaim } from './stored-claim.js';
import { writeGraph } from './write-graph.js';

export interface AddedClaims {
  /** One for each input, in order. */
  claims: (CitationEdit & { add: Citation })[];
  /** How many were not there before. */
  added: number;
}

/** How long a client's write waits for an import in another process. */
export const WRITE_WAIT_SECONDS = 20;

/** All or nothing. A claim that is there already adds nothing, so a client may safely try again. */
export function addClaims(
  app: Nosograph,
  inputs: readonly ClaimInput[],
  { source, allowNew }: { source: string; allowNew: boolean },
): Promise<AddedClaims> {
  return writeGraph(app, { waitSeconds: WRITE_WAIT_SECONDS }, async (graph) => {
    const before = graph.manifest.sources.find((other) => other.name === source);
    if (!source.trim() || before?.demo) {
      throw new NosographError(
        'BAD_USER_INPUT',
        `"${source}" cannot be the source of a claim. Choose another name.`,
      );
    }
    const newEntities = new Map<string, Entity>();
    const newClaims = new Map<string, { claim: StoredClaim; edit: CitationEdit }>();
    const claims: AddedClaims['claims'] = [];
    for (const input of inputs) {
      const ends = resolveClaim(graph, input, allowNew);
      const [subject, object] = ends.map((end) => end.entity.id);
      const claim = storedClaim(source, {
        ...input,
        subject: pinned(input.subject, ends[0].entity),
        object: pinned(input.object, ends[1].entity),
      });
      const { id, type, pmid, year, direction, effect } = claim;
      const approximate = ends.some((end) => end.approximate) || undefined;
      const edit = {
        type,
        subject,
        object,
        add: { claim: id, source, pmid, year, direction, effect, approximate },
      };
      claims.push(edit);
      const link = (await graph.links(type)).between(subject, object);
      if (!link?.citations.some((citation) => citation.claim === id)) newClaims.set(id, { claim, edit });
      for (const { entity } of ends) if (!graph.catalogue.get(entity.id)) newEntities.set(entity.id, entity);
    }
    const added = [...newClaims.values()];
    const result = { claims, added: added.length };
    if (added.length === 0) return { result };

    const grown: Source = {
      ...(before ?? { name: source, redistributable: false, files: [] }),
      claims: (before?.claims ?? 0) + added.length,
      updatedAt: new Date().toISOString(),
    };
    const change = {
      claims: { added: added.map(({ claim }) => claim), removed: [] },
      entities: { added: [...newEntities.values()], updated: [], removed: [] },
      links: await editLinks(
        graph,
        added.map(({ edit }) => edit),
      ),
    };
    const sources = [...graph.manifest.sources.filter((other) => other !== before), grown];
    return { draft: { change, sources, packed: graph.manifest.packed, blobs: [] }, result };
  });
}

/** The id pins what the text meant here, and the name outlasts the dictionary that gave the id. */
function pinned(text: string, { id, name }: Entity): Mention {
  return { name: text.trim() === id ? name : text.trim(), ids: [id] };
}
