import { Arg, Args, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import { addClaims } from '../../services/write/add-claims.js';
import { retractClaims } from '../../services/write/retract-claims.js';
import type { Context } from '../context.js';
import { Claim } from '../evidence/claim.type.js';
import { authorise } from './authorise.js';
import { AddArgs, AddedClaims, ClaimInput, RetractedClaims } from './write.type.js';

const NEEDS_TOKEN =
  'Needs the write token. Links and cluster counts change at once, and other scores soon after.';

@Resolver()
export class WriteResolver {
  @Mutation(() => AddedClaims, { description: `Adds one claim. ${NEEDS_TOKEN}` })
  addClaim(
    @Arg('claim', () => ClaimInput, { description: 'The claim.' }) claim: ClaimInput,
    @Args(() => AddArgs) args: AddArgs,
    @Ctx() context: Context,
  ): Promise<AddedClaims> {
    return this.addClaims([claim], args, context);
  }

  @Mutation(() => AddedClaims, { description: `Adds claims, all or none. ${NEEDS_TOKEN}` })
  async addClaims(
    @Arg('claims', () => [ClaimInput], { description: 'The claims.' }) inputs: ClaimInput[],
    @Args(() => AddArgs) args: AddArgs,
    @Ctx() context: Context,
  ): Promise<AddedClaims> {
    authorise(context);
    const { claims, added } = await addClaims(context.app, inputs.map(withoutNulls), args);
    context.afterWrite();
    const graph = await context.graph();
    return {
      addedCount: added,
      claims: claims.map(
        ({ type, subject, object, add }) =>
          new Claim({ graph, type, link: { subject, object, citations: [add] }, citation: add }),
      ),
    };
  }

  @Mutation(() => RetractedClaims, { description: `Retracts one claim. ${NEEDS_TOKEN}` })
  retractClaim(
    @Arg('id', () => ID, { description: "The claim's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<RetractedClaims> {
    return this.retractClaims([id], context);
  }

  @Mutation(() => RetractedClaims, { description: `Retracts claims, all or none. ${NEEDS_TOKEN}` })
  async retractClaims(
    @Arg('ids', () => [ID], { description: "The claims' ids." }) ids: string[],
    @Ctx() context: Context,
  ): Promise<RetractedClaims> {
    authorise(context);
    const retractedIds = await retractClaims(context.app, ids);
    context.afterWrite();
    return { retractedIds };
  }
}

function withoutNulls(input: ClaimInput): ClaimInput {
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value != null)) as ClaimInput;
}
