import { basename } from 'node:path';
import type { StoredClaim } from '../../domain/claim.js';
import type { Source, SourceFile } from '../../domain/manifest.js';
import type { ParsedFile, Provenance } from '../../domain/parsed-file.js';
import { attach } from '../write/reproject.js';
import type { Attachment, SourceEdit } from '../write/reproject.js';
import { storedClaim } from '../write/stored-claim.js';

export interface Incoming {
  parsed: ParsedFile;
  /** What the user or the public manifest says of it, over what its content says. */
  provenance: Partial<Provenance>;
  flags?: string;
}

export interface PlannedFile {
  parsed: ParsedFile;
  source: string;
  /** Its source holds this very file already. */
  known: boolean;
  claims: StoredClaim[];
}

export interface SourcePlan extends SourceEdit {
  files: PlannedFile[];
}

/**
 * A file adds to its source, and takes nothing away unless `replace` is set: two files may share a name by
 * chance. The demo goes as soon as anything else comes.
 */
export function planSources(
  published: readonly Source[],
  incoming: readonly Incoming[],
  { replace = false, demo = false, restate = {} },
): SourcePlan {
  const isSame = (file: SourceFile, { parsed, flags }: Incoming): boolean =>
    file.checksum === parsed.checksum && file.flags === flags;
  const dropped = new Set(published.filter((source) => source.demo && !demo).map((source) => source.name));
  const sources = new Map<string, Omit<Source, 'claims'>>();
  for (const source of published) if (!dropped.has(source.name)) sources.set(source.name, source);
  let position = Math.max(0, ...published.flatMap((source) => source.files.map((file) => file.position)));
  const attachments: Attachment[] = [];

  const files = incoming.map((input): PlannedFile => {
    const { parsed, flags } = input;
    const holder = [...sources.values()].find((source) => source.files.some((file) => isSame(file, input)));
    const name = input.provenance.name ?? holder?.name ?? parsed.provenance.name;
    if (replace && !dropped.has(name)) {
      dropped.add(name);
      sources.delete(name);
    }
    const before = sources.get(name);
    if (before?.files.some((file) => isSame(file, input))) {
      sources.set(name, { ...before, ...definedOnly(restate) });
      return { parsed, source: name, known: true, claims: [] };
    }
    const { format, checksum, rows } = parsed;
    const file: SourceFile = {
      name: basename(parsed.file),
      ...{ format, checksum, rows, flags, position: ++position },
      dictionary: attach(attachments, parsed.dictionary),
      edges: attach(attachments, parsed.edges),
    };
    sources.set(name, {
      ...joinProvenance(before, { ...parsed.provenance, ...definedOnly(input.provenance), name }),
      demo: demo || undefined,
      updatedAt: new Date().toISOString(),
      files: [...(before?.files ?? []), file],
    });
    return {
      parsed,
      source: name,
      known: false,
      claims: parsed.claims.map((claim) => storedClaim(name, claim)),
    };
  });
  return {
    sources: [...sources.values()],
    dropped,
    attachments,
    files,
    claims: files.flatMap((file) => file.claims),
  };
}

/** A source of several files states the terms of each, and may be passed on only if all of them may. */
function joinProvenance(before: Provenance | undefined, next: Provenance): Provenance {
  if (!before) return next;
  const join = (a = 'unknown', b = 'unknown'): string | undefined => {
    const joined = a.includes(b) ? a : `${a}; ${b}`;
    return joined === 'unknown' ? undefined : joined;
  };
  return {
    name: next.name,
    version: join(before.version, next.version),
    terms: join(before.terms, next.terms),
    homepage: before.homepage ?? next.homepage,
    redistributable: before.redistributable && next.redistributable,
  };
}

function definedOnly<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T;
}
