import type { OntologyTerm } from '../../domain/dictionary.js';
import { badFile } from '../bad-file.js';

/** Refuses an is_a link to a term that is not there, and a cycle. It uses no recursion, so any depth will do. */
export function checkHierarchy(terms: Map<string, OntologyTerm>, lines: Map<string, number>): void {
  const done = new Set<string>();
  for (const start of terms.values()) {
    const path = [{ term: start, next: 0 }];
    const onPath = new Set([start.id]);
    while (path.length > 0) {
      const step = path[path.length - 1];
      const { id, parents } = step.term;
      if (done.has(id) || step.next === parents.length) {
        done.add(id);
        onPath.delete(id);
        path.pop();
        continue;
      }
      const parentId = parents[step.next++];
      const parent = terms.get(parentId);
      if (!parent)
        throw badFile(
          `${id} is_a ${parentId}, which the file does not define. The file may be truncated.`,
          lines.get(id),
        );
      if (onPath.has(parentId)) {
        const ids = path.map(({ term }) => term.id);
        const cycle = [...ids.slice(ids.indexOf(parentId)), parentId];
        const shown = cycle.length > 12 ? [...cycle.slice(0, 6), '…', ...cycle.slice(-5)] : cycle;
        throw badFile(
          `the ontology has a cycle: ${shown.join(' is_a ')}. Remove one of these links.`,
          lines.get(id),
        );
      }
      path.push({ term: parent, next: 0 });
      onPath.add(parentId);
    }
  }
}
