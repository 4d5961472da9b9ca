import type { CandidateKind, RnaKind } from '../../domain/kind.js';
import type { Link } from '../../domain/link.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { cluster } from '../../science/prediction/cluster.js';
import type { Method, Model } from '../../science/prediction/method.js';
import { rwr, walkModel } from '../../science/prediction/rwr.js';
import { compileRnaLinks } from '../../science/prediction/training.js';
import { findEntity } from '../find/find-entity.js';
import type { Graph } from '../graph/graph.js';
import type { RnaStage } from '../score/rna-stage.js';
import { rnaClaimsOf } from '../score/score-inputs.js';
import type { View } from '../view.js';
import { ClusterNetwork } from './cluster-network.js';
import { ClusterScorer } from './cluster-scorer.js';
import { chooseMethod } from './method-choice.js';
import { ModelScorer } from './model-scorer.js';
import type { Scorer } from './scorer.js';

export interface Seed {
  rna: string;
  weight: number;
}

export interface ScorerOptions {
  kind: CandidateKind;
  method?: string | null;
  codingGenes?: boolean | null;
  /** Links to assume for this request only. */
  whatIf?: readonly { rna: string; disease: string }[] | null;
  /** Where the walk restarts, instead of at the disease's known RNAs. */
  seeds?: readonly Seed[] | null;
}

export function scorerFor(
  view: View,
  { kind, method: name, codingGenes, whatIf, seeds }: ScorerOptions,
): Promise<Scorer> {
  const method = chooseMethod(kind, name ?? (seeds ? rwr.name : undefined));
  const withGenes = codingGenes ?? true;
  return view.memo(JSON.stringify(['scorer', kind, method.name, withGenes, whatIf, seeds]), async () => {
    if (seeds && method !== rwr)
      throw new NosographError('BAD_USER_INPUT', '`seeds` are for the method RWR.');
    if (method === cluster && !whatIf?.length) return ClusterScorer.of(view.graph, kind, withGenes);
    if (kind === 'GENE')
      throw new NosographError('BAD_USER_INPUT', '`whatIf` links are for lncRNAs and miRNAs.');
    return modelScorer(view, kind, method, withGenes, { whatIf, seeds });
  });
}

async function modelScorer(
  view: View,
  kind: RnaKind,
  method: Method,
  codingGenes: boolean,
  { whatIf, seeds }: Pick<ScorerOptions, 'whatIf' | 'seeds'>,
): Promise<Scorer> {
  const { graph } = view;
  let [known, stage] = await Promise.all([graph.links(`${kind}_DISEASE`), view.rnaStage(kind)]);
  if (whatIf?.length) {
    const assumed = new Map<string, Link>();
    for (const { rna, disease } of whatIf) {
      const [subject, object] = [findEntity(graph, kind, rna).id, findEntity(graph, 'DISEASE', disease).id];
      assumed.set(`${subject}\t${object}`, { subject, object, citations: [] });
    }
    const claims = [...assumed.values()].map(({ subject, object }) => ({ rna: subject, disease: object }));
    stage = stage.withLinks(compileRnaLinks((await rnaClaimsOf(graph, kind)).concat(claims)));
    known = known.with({
      added: [...assumed.values()].filter((link) => !known.between(link.subject, link.object)),
      removed: [],
    });
  }
  const model = seeds
    ? seededWalk(graph, kind, stage, seeds)
    : stage.indexOf.size > 0
      ? stage.model(method, codingGenes)
      : NOTHING;
  const scorer = new ModelScorer(kind, method, known, stage, model);
  if (method === cluster) {
    const network = await ClusterNetwork.of(graph, kind, codingGenes, known);
    scorer.shared = (a, b) => network.shared(a, b);
  }
  return scorer;
}

const NOTHING: Model = { scoreDisease: () => new Float64Array(), explain: () => [] };

function seededWalk(graph: Graph, kind: RnaKind, stage: RnaStage, seeds: readonly Seed[]): Model {
  const weights = new Map<number, number>();
  for (const { rna, weight } of seeds) {
    const { id, name } = findEntity(graph, kind, rna);
    const index = stage.indexOf.get(id);
    if (!(weight > 0))
      throw new NosographError('BAD_USER_INPUT', `The weight of the seed ${name} must be above 0.`);
    if (index === undefined) {
      const message = `${name} has no known disease, so it is not in the walk's network. Leave it out, or give it a \`whatIf\` link.`;
      throw new NosographError('BAD_USER_INPUT', message);
    }
    weights.set(index, (weights.get(index) ?? 0) + weight);
  }
  const restarts = { rnas: [...weights.keys()], weights: [...weights.values()] };
  return walkModel(stage.training(), () => restarts);
}
