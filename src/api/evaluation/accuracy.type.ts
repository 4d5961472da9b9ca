import { Field, Float, Int, ObjectType } from 'type-graphql';
import { METRIC_NAMES, METRICS } from '../../domain/accuracy.js';
import type { Accuracy as Figures } from '../../domain/accuracy.js';

@ObjectType({ description: 'A measured figure, with its 95% bootstrap interval.', simpleResolvers: true })
class Estimate {
  @Field(() => Float, { description: 'The figure.' })
  value!: number;

  @Field(() => Float, { nullable: true, description: 'The lower end; null if no resamples were drawn.' })
  low?: number;

  @Field(() => Float, { nullable: true, description: 'The upper end; null if no resamples were drawn.' })
  high?: number;
}

@ObjectType({
  description: 'Figures of a ranking. One that no held-out link qualifies for is null.',
  simpleResolvers: true,
})
export class Metrics {}

for (const metric of METRIC_NAMES) {
  Field(() => Estimate, { nullable: true, description: METRICS[metric] })(Metrics.prototype, metric);
}

@ObjectType({ description: 'How well a method ranked links that it had not seen.', simpleResolvers: true })
export class Accuracy extends Metrics {
  @Field(() => Int, { description: 'The number of held-out links that were ranked.' })
  positives!: number;

  @Field(() => Int, {
    nullable: true,
    description: 'Where those are a seeded sample: the links it was drawn from.',
  })
  sampledFrom?: number;

  @Field(() => Float, {
    description: 'The share of ranked pairs that are held-out links: the average precision of chance.',
  })
  prevalence!: number;

  @Field(() => Int, { description: 'How many of the held-out links are of little-studied RNAs.' })
  littleStudiedPositives!: number;

  @Field(() => Float, { nullable: true, description: 'The prevalence among little-studied RNAs.' })
  littleStudiedPrevalence!: number | null;
}

export function toAccuracy(figures: Figures): Accuracy {
  const estimates = METRIC_NAMES.map((metric) => [
    metric,
    figures[metric] === null ? null : { value: figures[metric], ...figures.intervals[metric] },
  ]);
  return { ...figures, ...Object.fromEntries(estimates) };
}
