import { group, sum } from 'd3-array';
import { compareText } from '../../domain/compare-text.js';
import type { Entity } from '../../domain/entity.js';
import { rankScores } from '../../science/prediction/rank-scores.js';
import { checkRange } from '../check-range.js';
import { compareNames } from '../find/compare-names.js';
import { entityTest } from '../find/entity-filter.js';
import type { EntityFilter } from '../find/entity-filter.js';
import { withAncestors, withDescendants } from '../graph/lineage.js';
import type { EvidenceFilter } from '../links/evidence.js';
import { listSimilarities } from '../own-data/gene-list.js';
import type { GeneList } from '../own-data/gene-list.js';
import { measureNamed, similarityFor } from '../similarity/measure-choice.js';
import { rankSimilar } from '../similarity/rank-similar.js';
import type { View } from '../view.js';
import { genesOfDisease, similarDiseaseSupport, targetSupport } from './drug-support.js';
import type { DiseaseGene, DrugRoute, DrugSupport, NearDisease } from './drug-support.js';

export const NEAREST_DISEASES = { usual: 10, most: 200 };

const CAVEAT =
  'These are hypotheses for research, not treatments. A drug that acts on a gene of a disease may as well cause it.';

export interface DrugOptions {
  nearest?: number | null;
  route?: DrugRoute | null;
  excludeSymptomatic?: boolean | null;
  filter?: EntityFilter | null;
}

export interface DiseaseDrugOptions extends DrugOptions {
  measure?: string | null;
  includeDescendants?: boolean | null;
  geneEvidence?: EvidenceFilter | null;
}

export interface DrugCandidate {
  drug: Entity;
  score: number;
  rank: number;
  ties: number;
  symptomatic: boolean;
  knownForParents: Entity[];
  /** Largest first. */
  support: DrugSupport[];
}

export interface DrugCandidates {
  rows: DrugCandidate[];
  rankedCount: number;
  nearestDiseases: NearDisease[];
  caveat: string;
}

/** What drugs are ranked for. */
interface Target {
  similarities: Float64Array;
  genes: DiseaseGene[];
  /** Each with the disease itself. */
  subtypes: Set<string>;
  parents: Set<string>;
}

/** The drugs that are known neither for the disease nor for a subtype. */
export async function drugsForDisease(
  view: View,
  disease: Entity,
  options: DiseaseDrugOptions,
): Promise<DrugCandidates> {
  const { graph } = view;
  const [space, isA] = [await view.space(), await graph.links('IS_A')];
  const { geneEvidence: evidence, includeDescendants } = options;
  return rankDrugs(view, options, {
    similarities: (await similarityFor(view, measureNamed(options.measure))).row(space.indexOf(disease.id)),
    genes: await genesOfDisease(graph, disease, { evidence, includeDescendants }),
    subtypes: withDescendants(isA, disease.id),
    parents: withAncestors(isA, disease.id),
  });
}

export async function drugsForList(
  view: View,
  list: GeneList,
  options: DrugOptions,
): Promise<DrugCandidates> {
  return rankDrugs(view, options, {
    similarities: await listSimilarities(view, list),
    genes: list.genes.map((gene) => ({ gene, strength: 1 })),
    subtypes: new Set(),
    parents: new Set(),
  });
}

async function rankDrugs(view: View, options: DrugOptions, target: Target): Promise<DrugCandidates> {
  const { graph } = view;
  const nearestDiseases = await nearestTreated(view, target, options.nearest ?? NEAREST_DISEASES.usual);
  const treats = await graph.links('DRUG_DISEASE');
  const knownFor = (drug: Entity, diseases: Set<string>): Entity[] =>
    treats.of('subject', drug.id).flatMap(({ object }) => (diseases.has(object) ? graph.entity(object) : []));

  const paths = (await similarDiseaseSupport(graph, nearestDiseases)).concat(
    await targetSupport(graph, target.genes),
  );
  paths.sort((a, b) => b.contribution - a.contribution || compareText(a.through.id, b.through.id));
  const drugs = [...group(paths, (path) => path.drug)]
    .filter(([drug]) => knownFor(drug, target.subtypes).length === 0)
    .sort(([a], [b]) => compareNames(a, b));
  const isWanted = await entityTest(graph, 'DRUG', options.filter);
  const rows = rankScores(drugs.map(([, support]) => sum(support, (path) => path.contribution)))
    .map(({ index, ...place }): DrugCandidate => {
      const [drug, support] = drugs[index];
      const uses = support.filter(({ route }) => route === 'SIMILAR_DISEASE');
      const symptomatic = uses.length > 0 && uses.every((use) => use.symptomatic);
      return {
        drug,
        ...place,
        support,
        symptomatic,
        knownForParents: knownFor(drug, target.parents).sort(compareNames),
      };
    })
    .filter(
      ({ drug, support, symptomatic }) =>
        isWanted(drug) &&
        !(symptomatic && options.excludeSymptomatic) &&
        support.some(({ route }) => route === (options.route ?? route)),
    );
  return { rows, rankedCount: drugs.length, nearestDiseases, caveat: CAVEAT };
}

/** Its own ancestors and subtypes would fill the list, and diseases with no drug would add nothing. */
async function nearestTreated(view: View, target: Target, count: number): Promise<NearDisease[]> {
  checkRange('nearest', count, 0, NEAREST_DISEASES.most);
  const { diseases } = (await view.space()).data;
  const treats = await view.graph.links('DRUG_DISEASE');
  const similarities = target.similarities.map((similarity, index) => {
    const id = diseases[index];
    const isRelative = target.subtypes.has(id) || target.parents.has(id);
    return similarity > 0 && !isRelative && treats.of('object', id).length > 0 ? similarity : NaN;
  });
  return rankSimilar(similarities, -1, count)
    .ranked.slice(0, count)
    .map(({ index, score }) => ({ disease: view.graph.entity(diseases[index]), similarity: score }));
}
