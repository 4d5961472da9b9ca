import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Direction, Effect, Mention, StoredClaim } from '../../domain/claim.js';
import type { Entity } from '../../domain/entity.js';
import { paperRnaCounts, yearOf } from '../../services/links/evidence.js';
import type { Evidence } from '../../services/links/evidence.js';
import { connectionType } from '../connection/connection.type.js';
import { EntityType } from '../entity/entity.type.js';
import { DirectionEnum, EffectEnum } from './qualifier.enum.js';

/** Its getters read the stored claim only when its text is asked for. */
type Eventual<T> = T | Promise<T>;

@ObjectType({ description: 'One row of evidence, as its source gave it.', simpleResolvers: true })
export class Claim {
  private stored?: Eventual<StoredClaim>;

  constructor(private readonly evidence: Evidence) {}

  @Field(() => ID, { description: 'A hash of its source and content. `retractClaims` takes it.' })
  get id(): string {
    return this.evidence.citation.claim;
  }

  @Field(() => String, { description: 'The name of its source, as in `meta.sources`.' })
  get source(): string {
    return this.evidence.citation.source;
  }

  @Field(() => EntityType, { description: 'The RNA, gene or drug that it is about.' })
  get subject(): Entity {
    return this.evidence.graph.entity(this.evidence.link.subject);
  }

  @Field(() => EntityType, {
    description: 'What it links the subject to: for a disease, the annotated term itself.',
  })
  get object(): Entity {
    return this.evidence.graph.entity(this.evidence.link.object);
  }

  @Field(() => String, {
    description: 'The subject as the source wrote it, such as a mature arm of a miRNA.',
  })
  get subjectAsWritten(): Eventual<string> {
    return this.read((claim) => written(claim.subject));
  }

  @Field(() => String, { description: 'The object as the source wrote it.' })
  get objectAsWritten(): Eventual<string> {
    return this.read((claim) => written(claim.object));
  }

  @Field(() => Boolean, {
    description: 'Whether a written name was tied to its entity by an approximate mapping.',
  })
  get approximate(): boolean {
    return this.evidence.citation.approximate ?? false;
  }

  @Field(() => Int, { nullable: true, description: 'The PubMed id of its paper.' })
  get pmid(): number | undefined {
    return this.evidence.citation.pmid;
  }

  @Field(() => Int, { nullable: true, description: "Its paper's year; see `yearEstimated`." })
  get year(): number | undefined {
    return yearOf(this.evidence.citation);
  }

  @Field(() => Boolean, {
    description: 'Whether `year` is estimated from the PMID, as the source gives none.',
  })
  get yearEstimated(): boolean {
    return this.evidence.citation.year === undefined && this.pmid !== undefined;
  }

  @Field(() => Int, { nullable: true, description: 'How many RNAs its paper reports in links of this type.' })
  get paperRnaCount(): Promise<number | undefined> {
    const { graph, type, citation } = this.evidence;
    return graph.links(type).then((table) => paperRnaCounts(type, table).get(citation.pmid!));
  }

  @Field(() => DirectionEnum, { nullable: true, description: 'How expression differs in the disease.' })
  get direction(): Direction | undefined {
    return this.evidence.citation.direction;
  }

  @Field(() => EffectEnum, { nullable: true, description: 'What the drug does.' })
  get effect(): Effect | undefined {
    return this.evidence.citation.effect;
  }

  @Field(() => Boolean, { description: 'Whether a program found it in text, with no curator.' })
  get textMined(): boolean {
    return this.evidence.citation.textMined ?? false;
  }

  @Field(() => Boolean, {
    description: 'Whether the target is one subunit of a complex that the drug acts on.',
  })
  get complex(): boolean {
    return this.evidence.citation.complex ?? false;
  }

  @Field(() => String, { nullable: true, description: 'How it was shown.' })
  get method(): Eventual<string | undefined> {
    return this.read((claim) => claim.method);
  }

  @Field(() => String, { nullable: true, description: "The drug's action on its target, such as `blocker`." })
  get action(): Eventual<string | undefined> {
    return this.read((claim) => claim.action);
  }

  @Field(() => String, {
    nullable: true,
    description: "The source's own words. Plain text: escape it in a page.",
  })
  get sentence(): Eventual<string | undefined> {
    return this.read((claim) => claim.sentence);
  }

  private read<T>(pick: (claim: StoredClaim) => T): Eventual<T> {
    this.stored ??= this.evidence.graph.citedClaim(this.id);
    return this.stored instanceof Promise ? this.stored.then(pick) : pick(this.stored);
  }
}

function written({ name, ids }: Mention): string {
  return name || ids.join(', ');
}

export const ClaimConnection = connectionType('Claim', () => Claim);
