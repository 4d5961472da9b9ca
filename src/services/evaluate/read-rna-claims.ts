import type { Entity } from '../../domain/entity.js';
import type { RnaKind } from '../../domain/kind.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { readFile } from '../../ingest/read-file.js';
import type { ReadOptions } from '../../ingest/read-file.js';
import { project } from '../../naming/project.js';
import type { RnaClaim } from '../../science/prediction/training.js';
import { KIND_NAMES } from '../find/find-entity.js';
import type { Graph } from '../graph/graph.js';
import { dictionaryKeys, loadAuthority } from '../graph/load-authority.js';
import { storedClaim } from '../write/stored-claim.js';

export interface FileClaims {
  claims: RnaClaim[];
  /** Rows and claims that gave no link. */
  skipped: number;
}

/**
 * The RNA–disease claims of some files, with nothing stored. Their names are resolved together, by the
 * graph's dictionaries, so two spellings of one thing agree between the files and with the graph.
 */
export async function readRnaClaims(
  graph: Graph,
  kind: RnaKind,
  paths: readonly string[],
  options?: ReadOptions,
): Promise<FileClaims[]> {
  if (paths.length === 0) return [];
  const files = await Promise.all(paths.map((path) => readFile(path, options)));
  const authority = await loadAuthority(graph.executor, dictionaryKeys(graph.manifest.sources));
  const written = files.flatMap((file, at) => file.claims.map((claim) => storedClaim(String(at), claim)));
  const projection = project(
    authority(),
    [...new Map(written.map((claim) => [claim.id, claim])).values()],
    [],
  );
  const ids = new Map(projection.entities.map((entity) => [entity.id, idInGraph(graph, entity)]));

  return files.map((file, at) => {
    const claims = projection.links[`${kind}_DISEASE`].flatMap(({ subject, object, citations }) =>
      citations
        .filter((citation) => citation.source === String(at))
        .map(({ pmid, year }) => ({ rna: ids.get(subject)!, disease: ids.get(object)!, pmid, year })),
    );
    if (claims.length === 0) {
      const message = `${file.file} holds no ${KIND_NAMES[kind]}–disease link. Check --kind, and the file's header.`;
      throw new NosographError('BAD_FILE', message);
    }
    const unnamed = written.filter((claim) => claim.source === String(at) && projection.skipReason(claim));
    return { claims, skipped: file.skipped.length + unnamed.length };
  });
}

/** What no authority knows may still be in the graph, under the id that other claims gave it. */
function idInGraph({ catalogue }: Graph, { id, kind, name, identified, xrefs }: Entity): string {
  if (identified || catalogue.get(id)) return id;
  return [id, ...xrefs, name].map((text) => catalogue.resolve(kind, text).match).find(Boolean)?.id ?? id;
}
