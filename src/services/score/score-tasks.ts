import { CACHED_ENTRIES } from '../../domain/score-run.js';
import type { CachedList } from '../../domain/score-run.js';
import { METHODS } from '../../science/prediction/methods.js';
import { topWalks } from '../../science/prediction/top-walks.js';
import type { RnaLinks, Training } from '../../science/prediction/training.js';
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
    spread: surveyNetwork(RnaNetwork.of(training), 0).spread,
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
    entries: list.map(({ index, score }) => ({
      id: rnas[index],
      score,
      z: significance(score, spread).z,
    })),
  }));
  return { SIMILAR_RNA, WALK_SCORE: rnas.length > 0 ? topWalkScores(stage.training()) : [] };
}

/** As a disease's default page ranks them: without the RNAs that are known for it or for a subtype. */
function topWalkScores(training: Training): CachedList[] {
  const { rnas, diseases, space } = training;
  const withSubtypes = new Map(diseases.map((id, disease) => [id, [disease]]));
  diseases.forEach((id, disease) => {
    if (space.indexOf(id) < 0) return;
    for (const ancestor of space.ontology.ancestors(space.indexOf(id))) {
      withSubtypes.get(space.data.diseases[ancestor])?.push(disease);
    }
  });
  const lists = topWalks(training, CACHED_ENTRIES, (disease) => withSubtypes.get(diseases[disease])!);
  return lists.map(({ top, total }, disease) => ({
    from: diseases[disease],
    total,
    entries: top[0]?.score > 0 ? top.map(({ index, ...entry }) => ({ id: rnas[index], ...entry })) : [],
  }));
}
