import { defaultFieldResolver, getNullableType, isListType, isObjectType, Kind } from 'graphql';
import type { GraphQLFieldResolver, GraphQLResolveInfo, GraphQLSchema, SelectionNode } from 'graphql';
import { remember } from '../../services/remember.js';
import type { Context } from '../context.js';
import { computes } from './field-weight.js';

type Resolver = GraphQLFieldResolver<unknown, Context>;

/** How many values of a long list are completed in one turn. */
const VALUES_A_TURN = 2000;

const widths = new WeakMap<SelectionNode, number>();

/** Makes the fields that compute wait for their turn, and charges lists for their true length. */
export function paceResolvers(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    for (const field of Object.values(type.getFields())) {
      if (isListType(getNullableType(field.type)))
        field.resolve = metered(field.resolve ?? defaultFieldResolver);
      // A mutation checks its token before anything reads the store.
      if (field.resolve && computes(type, field) && type !== schema.getMutationType())
        field.resolve = inTurn(field.resolve);
    }
  }
}

function inTurn(resolve: Resolver): Resolver {
  return (root, args, context, info) => context.turn().then(() => resolve(root, args, context, info));
}

function metered(resolve: Resolver): Resolver {
  return (root, args, context, info) => {
    const rows = resolve(root, args, context, info);
    return rows instanceof Promise
      ? rows.then((list) => meter(list, context, info))
      : meter(rows, context, info);
  };
}

function meter(rows: unknown, context: Context, info: GraphQLResolveInfo): unknown {
  if (!Array.isArray(rows) || rows.length === 0) return rows;
  const width = info.fieldNodes.reduce((sum, node) => sum + widthOf(node, info), 0);
  const values = rows.length * width * (Array.isArray(rows[0]) ? rows[0].length : 1);
  if (!context.budget.charge(values)) return [];
  if (values <= VALUES_A_TURN || width === 1) return rows;
  const rowsATurn = Math.ceil(VALUES_A_TURN / width);
  let turn: Promise<void>;
  return rows.map((row, at) => {
    if (at % rowsATurn === 0) turn = context.budget.turn();
    return turn.then(() => row);
  });
}

/** A selection with the fields under it, down to the next page: that is charged by its own length. */
function widthOf(node: SelectionNode, info: GraphQLResolveInfo): number {
  return remember(widths, node, () => {
    const { selectionSet } = node.kind === Kind.FRAGMENT_SPREAD ? info.fragments[node.name.value] : node;
    return (selectionSet?.selections ?? [])
      .filter((child) => child.kind !== Kind.FIELD || !['nodes', 'edges'].includes(child.name.value))
      .reduce((sum, child) => sum + widthOf(child, info), node.kind === Kind.FIELD ? 1 : 0);
  });
}
