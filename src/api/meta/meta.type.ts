import { Field, Float, Int, ObjectType } from 'type-graphql';
import { Counts } from './counts.type.js';
import { Source } from './source.type.js';

@ObjectType({ description: 'One published set of scores, and the choices behind it.', simpleResolvers: true })
export class ScoreRun {
  @Field(() => Int, { description: 'Rises with each run.' })
  number!: number;

  @Field(() => Int, { description: 'The version of the graph that it was computed from.' })
  dataVersion!: number;

  @Field(() => String, { description: 'When it was published, in ISO 8601.' })
  finishedAt!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The source of the gene network; null if there is none.',
  })
  network?: string;

  @Field(() => Float, { description: 'The share of information flow that survives each step.' })
  damping!: number;

  @Field(() => Float, { description: 'The chance that a walk restarts at each step.' })
  restart!: number;
}

@ObjectType({ description: 'How far a score run has come.', simpleResolvers: true })
export class ScoringProgress {
  @Field(() => String, { description: 'What it is doing.' })
  step!: string;

  @Field(() => Int, { nullable: true, description: 'The parts of this step that are done.' })
  done?: number;

  @Field(() => Int, { nullable: true, description: 'The parts of this step in all.' })
  total?: number;
}

@ObjectType({
  description: 'What the answers rest on: data, versions, parameters and terms.',
  simpleResolvers: true,
})
export class Meta {
  @Field(() => String, { description: 'The release of nosograph.' })
  version!: string;

  @Field(() => Int, { description: 'Rises with each write to the graph.' })
  dataVersion!: number;

  @Field(() => Boolean, {
    description: 'Whether the graph holds the demo: model-compiled, and not for research.',
  })
  demo!: boolean;

  @Field(() => Boolean, {
    description:
      'Whether the data has changed since `scoreRun`. Links and cluster counts are always current.',
  })
  scoresStale!: boolean;

  @Field(() => ScoreRun, {
    nullable: true,
    description: 'The run that scores come from; null before the first.',
  })
  scoreRun?: ScoreRun;

  @Field(() => Counts, { description: 'The size of the graph.' })
  counts!: Counts;

  @Field(() => [Source], { description: 'Where the data comes from, by name.' })
  sources!: Source[];
}
