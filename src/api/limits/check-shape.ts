import { Kind, visit } from 'graphql';
import type { ASTNode, DocumentNode, FragmentDefinitionNode, SelectionNode, SelectionSetNode } from 'graphql';
import { checkListLength, checkTextLength, tooDeep } from './check-values.js';
import { overLimit } from './limits.js';
import type { Limits } from './limits.js';

/**
 * Bounds a document before it is validated, which takes time that grows with the square of its repeats. All is
 * counted with fragments written out, and counting stops at the first limit. Returns the number of fields.
 */
export function checkShape(document: DocumentNode, limits: Limits): number {
  const sizes = argumentSizes(document, limits);
  const definitions = document.definitions.filter((definition) => 'selectionSet' in definition);
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const node of definitions)
    if (node.kind === Kind.FRAGMENT_DEFINITION) fragments.set(node.name.value, node);
  const reached = new Set<ASTNode>();
  const open = new Set<ASTNode>();
  const seenAt = new Map<string, number>();
  const count = { fields: 0, aliases: 0, tokens: 0, repeats: 0 };

  function countSelection(selection: SelectionNode, place: string): void {
    const [size, earlier] = [1 + (sizes.get(selection) ?? 0), seenAt.get(place) ?? 0];
    seenAt.set(place, earlier + 1);
    if (++count.fields > limits.maxFields)
      throw overLimit(
        limits,
        'maxFields',
        'The operation has too many fields, with its fragments written out.',
      );
    if ('alias' in selection && selection.alias && ++count.aliases > limits.maxAliases)
      throw overLimit(
        limits,
        'maxAliases',
        'The operation has too many aliases. Use a field that takes a list.',
      );
    if ((count.tokens += size) > limits.maxTokens)
      throw overLimit(
        limits,
        'maxTokens',
        'The operation has too many tokens, with its fragments written out.',
      );
    if ((count.repeats += earlier * size) > limits.maxFields)
      throw overLimit(
        limits,
        'maxFields',
        'The operation repeats fields too often: each pair counts as one.',
      );
  }

  function walk({ selections }: SelectionSetNode, path: string, depth: number, fragmentDepth: number): void {
    if (Math.max(depth, fragmentDepth) > limits.maxDepth) throw tooDeep(limits);
    for (const selection of selections) {
      if (selection.kind === Kind.FIELD) {
        const place = `${path}.${(selection.alias ?? selection.name).value}`;
        countSelection(selection, place);
        if (selection.selectionSet) walk(selection.selectionSet, place, depth + 1, fragmentDepth);
        continue;
      }
      countSelection(selection, `${path}...`);
      const fragment =
        selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments.get(selection.name.value);
      // Validation reports an unknown fragment, and one that holds itself.
      if (!fragment || open.has(fragment)) continue;
      reached.add(fragment);
      open.add(fragment);
      walk(fragment.selectionSet, path, depth, fragmentDepth + 1);
      open.delete(fragment);
    }
  }

  const operations = definitions.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION);
  for (const [at, node] of [...operations, ...definitions].entries()) {
    if (!reached.has(node)) walk(node.selectionSet, String(at), 1, 0);
    reached.add(node);
  }
  return count.fields;
}

/** How many values each selection's own arguments hold. On the way, each is checked. */
function argumentSizes(document: DocumentNode, limits: Limits): Map<ASTNode, number> {
  const sizes = new Map<ASTNode, number>();
  const selections: ASTNode[] = [];
  let nesting = 0;
  const isNested = ({ kind }: ASTNode): boolean => [Kind.LIST, Kind.OBJECT, Kind.LIST_TYPE].includes(kind);
  const isSelection = ({ kind }: ASTNode): boolean =>
    [Kind.FIELD, Kind.INLINE_FRAGMENT, Kind.FRAGMENT_SPREAD].includes(kind);
  visit(document, {
    enter(node) {
      if (node.kind === Kind.NAME || node.kind === Kind.ENUM || node.kind === Kind.STRING)
        checkTextLength(node.value, limits);
      if (node.kind === Kind.LIST) checkListLength(node.values, limits);
      if (isNested(node) && ++nesting > limits.maxDepth) throw tooDeep(limits);
      const owner = selections.at(-1);
      if (isSelection(node)) selections.push(node);
      else if (owner && node.kind.endsWith('Value')) sizes.set(owner, (sizes.get(owner) ?? 0) + 1);
    },
    leave(node) {
      if (isNested(node)) nesting--;
      if (isSelection(node)) selections.pop();
    },
  });
  return sizes;
}
