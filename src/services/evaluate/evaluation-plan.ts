import { basename } from 'node:path';
import type { EvaluationSettings, ProtocolName } from '../../domain/accuracy.js';
import type { RnaKind } from '../../domain/kind.js';
import { NosographError } from '../../domain/nosograph-error.js';
import {
  diseaseHoldOutPlan,
  FOLD_DEFAULTS,
  holdOutPlan,
  kFoldPlan,
  leaveOneOutPlan,
  yearPlan,
} from '../../science/evaluation/plan.js';
import type { Plan } from '../../science/evaluation/plan.js';
import type { RnaClaim } from '../../science/prediction/training.js';
import { KIND_NAMES } from '../find/find-entity.js';
import type { Graph } from '../graph/graph.js';
import { rnaClaimsOf } from '../score/score-inputs.js';
import { readRnaClaims } from './read-rna-claims.js';

export interface PlanRequest {
  kind: RnaKind;
  /** By default HOLDOUT where a test file or a year is given, and else KFOLD. */
  protocol?: ProtocolName;
  links?: string;
  test?: string;
  /** How to read both files. */
  columns?: string;
  sheet?: string;
  splitYear?: number;
  folds?: number;
  repeats?: number;
  sample?: number;
  seed?: number;
  codingGenes?: boolean;
}

/** Fills in the defaults, and refuses an option that the protocol would ignore. */
export function settingsOf(request: PlanRequest): EvaluationSettings {
  const { kind, links, test, splitYear, codingGenes = true, seed = FOLD_DEFAULTS.seed } = request;
  const splits = [test, splitYear].filter((given) => given !== undefined).length;
  const protocol = request.protocol ?? (splits > 0 ? 'HOLDOUT' : 'KFOLD');
  const hasFolds = protocol === 'KFOLD' || protocol === 'DISEASES';
  const mistake = [
    protocol === 'HOLDOUT' && splits !== 1 && 'A hold-out needs either --test FILE or --split-year YEAR.',
    protocol !== 'HOLDOUT' && splits > 0 && '--test and --split-year go with --protocol holdout.',
    !hasFolds &&
      (request.folds ?? request.repeats) &&
      '--folds and --repeats go with --protocol kfold or diseases.',
    protocol !== 'LOO' && request.sample && '--sample goes with --protocol loo.',
  ].find(Boolean);
  if (mistake) throw new NosographError('BAD_USER_INPUT', mistake);
  const { folds = FOLD_DEFAULTS.folds, repeats = FOLD_DEFAULTS.repeats } = request;
  const files = { linksFile: links && basename(links), testFile: test && basename(test) };
  return { kind, protocol, codingGenes, seed, splitYear, ...files, ...(hasFolds && { folds, repeats }) };
}

export async function evaluationPlan(
  graph: Graph,
  request: PlanRequest,
): Promise<{ plan: Plan; notes: string[] }> {
  const paths = [request.links, request.test].filter((path) => path !== undefined);
  const files = await readRnaClaims(graph, request.kind, paths, {
    columns: request.columns,
    sheet: request.sheet,
  });
  const claims = request.links === undefined ? await rnaClaimsOf(graph, request.kind) : files[0].claims;
  if (claims.length === 0) {
    const message = `The graph has no ${KIND_NAMES[request.kind]}–disease link. Import some, or give --links FILE.`;
    throw new NosographError('BAD_USER_INPUT', message);
  }
  const plan = planOf(settingsOf(request), claims, files.at(-1)?.claims);
  if (plan.folds?.every((fold) => fold.positives.length === 0)) {
    const { knownInTraining, unseenRnaOrDisease } = plan.leftOut!;
    throw new NosographError(
      'BAD_USER_INPUT',
      `No test link can be ranked: ${knownInTraining} are in training already, and ${unseenRnaOrDisease} have ` +
        'an RNA or a disease that training lacks. Give more training links, without the test links, or another year.',
    );
  }
  const notes = files.flatMap(({ skipped }, at) =>
    skipped > 0
      ? `${skipped} rows of ${paths[at]} gave no link; \`nosograph import --dry-run\` says why.`
      : [],
  );
  const estimated = claims.filter(({ year, pmid }) => !year && pmid).length;
  if (request.splitYear && estimated > 0) {
    notes.push(`The year of ${estimated} of the ${claims.length} claims is estimated from the PMID.`);
  }
  return { plan, notes };
}

function planOf(settings: EvaluationSettings, claims: RnaClaim[], test: RnaClaim[] = []): Plan {
  switch (settings.protocol) {
    case 'LOO':
      return leaveOneOutPlan(claims);
    case 'KFOLD':
      return kFoldPlan(claims, settings);
    case 'DISEASES':
      return diseaseHoldOutPlan(claims, settings);
    case 'HOLDOUT':
      return settings.splitYear === undefined
        ? holdOutPlan(claims, test)
        : yearPlan(claims, settings.splitYear);
  }
}
