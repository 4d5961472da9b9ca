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

@ObjectType({ description: 'One cut of the pooled ranking.', simpleResolvers: true })
class CurvePoint {
  @Field(() => Float, { description: 'The share of held-out links above the cut: the true positive rate.' })
  recall!: number;

  @Field(() => Float, { description: 'The share of the other unlinked pairs above it.' })
  falsePositiveRate!: number;

  @Field(() => Float, { description: 'The share of the pairs above it that are held-out links.' })
  precision!: number;
}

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

  @Field(() => [CurvePoint], {
    description: 'Up to 50 points of the ROC and precision–recall curves, by rising recall.',
  })
  curve!: CurvePoint[];
}

export function toAccuracy(figures: Figures): Accuracy {
  const estimates = METRIC_NAMES.map((metric) => [
    metric,
    figures[metric] === null ? null : { value: figures[metric], ...figures.intervals[metric] },
  ]);
  return { ...figures, ...Object.fromEntries(estimates) };
}
