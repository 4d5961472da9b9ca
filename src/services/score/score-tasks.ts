import { neighbours } from '../../domain/adjacency.js';
import { CACHED_ENTRIES } from '../../domain/score-run.js';
import type { CachedList } from '../../domain/score-run.js';
import { scoreDiseases } from '../../science/prediction/batches.js';
import { METHODS } from '../../science/prediction/methods.js';
import { rankScores } from '../../science/prediction/rank-scores.js';
import { rwr } from '../../science/prediction/rwr.js';
import { knownRnas } from '../../science/prediction/training.js';
import type { RnaLinks } from '../../science/prediction/training.js';
import { RnaNetwork } from '../../science/rna/rna-network.js';
import { significance, surveyNetwork } from '../../science/rna/survey-network.js';
import { infDisSim } from '../../science/similarity/measures/inf-dis-sim.js';
import { similarityOf } from '../../science/similarity/similarity-of.js';
import { openSpace } from '../pool/shared-space.js';
import type { SharedSpace } from '../pool/shared-space.js';
import { rankSimilar } from '../similarity/rank-similar.js';
import { RnaStage } from './rna-stage.js';
import type { RnaSnapshot } from './snapshots.js';

export function fitRnaStage(input: { space: SharedSpace; links: RnaLinks; restart: number }): RnaSnapshot {
  const { links, restart } = input;
  const training = { ...links, restart, codingGenes: true, space: openSpace(input.space) };
  const learners = METHODS.filter((method) => method.learn && links.rnas.length > 0);
  return {
    links,
    restart,
    spread: surveyNetwork(RnaNetwork.of(training), 1).spread,
    learned: Object.fromEntries(learners.map((method) => [method.name, method.learn!(training)])),
  };
}

/** By InfDisSim, with the information flow beside it. */
export function topDiseaseScores(input: { space: SharedSpace }): CachedList[] {
  const space = openSpace(input.space);
  const similarity = similarityOf(infDisSim, space);
  const { diseases } = space.data;
  return diseases.flatMap((from, s) => {
    if (similarity.whyUndefined(s)) return [];
    const { ranked, total } = rankSimilar(similarity.row(s), s, CACHED_ENTRIES);
    const entries = ranked.map(({ index: t, ...entry }) => ({
      id: diseases[t],
      ...entry,
      informationFlow: space.informationFlow(s, t),
    }));
    return { from, total, entries };
  });
}

export function topRnaScores(input: { space: SharedSpace; snapshot: RnaSnapshot }): {
  SIMILAR_RNA: CachedList[];
  WALK_SCORE: CachedList[];
} {
  const stage = new RnaStage(input.snapshot, openSpace(input.space));
  const { rnas } = stage.training();
  const { nearest, spread } = surveyNetwork(stage.network, CACHED_ENTRIES);
  const SIMILAR_RNA = nearest.map((list, rna) => ({
    from: rnas[rna],
    total: rnas.length - 1,
    entries: list.map(({ rna: other, similarity }) => ({
      id: rnas[other],
      score: similarity,
      z: significance(similarity, spread).z,
    })),
  }));
  return { SIMILAR_RNA, WALK_SCORE: rnas.length > 0 ? topWalkScores(stage) : [] };
}

/** As a disease's default page ranks them: without the RNAs that are known for it or for a subtype. */
function topWalkScores(stage: RnaStage): CachedList[] {
  const training = stage.training();
  const { rnas, diseases, space } = training;
  const known = new Map(diseases.map((id) => [id, new Set(knownRnas(training, id))]));
  diseases.forEach((id, disease) => {
    if (space.indexOf(id) < 0) return;
    for (const ancestor of space.ontology.ancestors(space.indexOf(id))) {
      const inherited = known.get(space.data.diseases[ancestor]);
      if (inherited) for (const rna of neighbours(training.byDisease, disease)) inherited.add(rna);
    }
  });
  return Array.from(scoreDiseases(stage.model(rwr), diseases), (scores, disease) => {
    const except = [...known.get(diseases[disease])!];
    const top = rankScores(scores, { except, first: CACHED_ENTRIES });
    return {
      from: diseases[disease],
      total: rnas.length - except.length,
      entries: top[0]?.score > 0 ? top.map(({ index, ...entry }) => ({ id: rnas[index], ...entry })) : [],
    };
  });
}
