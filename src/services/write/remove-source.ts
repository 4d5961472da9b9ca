import type { Source } from '../../domain/manifest.js';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Progress } from '../../domain/progress.js';
import type { Nosograph } from '../nosograph.js';
import { reproject } from './reproject.js';
import { writeGraph } from './write-graph.js';

/** Removes a source's claims and dictionaries. What other sources say is resolved again without them. */
export function removeSource(app: Nosograph, name: string, progress: Progress): Promise<Source> {
  return writeGraph(app, { progress }, async (graph) => {
    const { sources } = graph.manifest;
    const source = sources.find((candidate) => candidate.name === name);
    if (!source) {
      const names = sources.map((other) => `"${other.name}"`).join(', ') || 'none';
      throw new NosographError('NOT_FOUND', `No source is named "${name}". The graph has: ${names}.`);
    }
    const edit = {
      sources: sources.filter((other) => other !== source),
      dropped: new Set([name]),
      claims: [],
      attachments: [],
    };
    return { draft: (await reproject(graph, edit, progress)).draft, result: source };
  });
}
