import type { Entity } from '../../domain/entity.js';
import { geneProfiles } from '../../science/similarity/gene-profiles.js';
import { compareNames } from '../find/compare-names.js';
import { entityTest } from '../find/entity-filter.js';
import { geneListFlow } from '../flow/gene-list-flow.js';
import { positionOf } from '../predict/scorer.js';
import { rankSimilar } from '../similarity/rank-similar.js';
import type { SimilarOptions } from '../similarity/similar-diseases.js';
import type { View } from '../view.js';
import { readList } from './read-list.js';
import type { DroppedInput } from './read-list.js';

/** The measures that need no ontology term. */
export type ListMeasure = 'GENE_PROFILE' | 'INFORMATION_FLOW' | 'INF_DIS_SIM';

/** A user's genes as a disease of their own. */
export interface GeneList {
  genes: Entity[];
  dropped: DroppedInput[];
  signal?: AbortSignal;
}

export interface ListMatch {
  disease: Entity;
  score: number;
  rank: number;
  ties: number;
  list: GeneList;
}

export async function readGeneList(
  view: View,
  names: readonly string[],
  signal?: AbortSignal,
): Promise<GeneList> {
  const { genes } = (await view.space()).data;
  const { kept, dropped } = await readList(
    view.graph,
    { kind: 'GENE', argument: 'genes', names },
    ({ id }) => (positionOf(genes, id) < 0 ? 'NO_LINKS' : undefined),
  );
  return { genes: kept, dropped, signal };
}

/** The list's similarity to each disease of the run, with NaN where it is undefined. */
export function listSimilarities(
  view: View,
  list: GeneList,
  measure?: ListMeasure | null,
): Promise<Float64Array> {
  const ids = list.genes.map(({ id }) => id);
  return view.memo(`gene list ${measure ?? 'GENE_PROFILE'} ${ids.join()}`, async () => {
    const space = await view.space();
    if (measure === 'INFORMATION_FLOW' || measure === 'INF_DIS_SIM') {
      const { informationFlow, infDisSim } = await geneListFlow(space, view.app.pool, ids, list.signal);
      return measure === 'INF_DIS_SIM' ? infDisSim : informationFlow;
    }
    const genes = Int32Array.from(ids, (id) => positionOf(space.data.genes, id)).filter((gene) => gene >= 0);
    return geneProfiles(space).rowOfGenes(genes.sort());
  });
}

export interface ListMatchOptions extends Pick<SimilarOptions, 'filter' | 'minScore' | 'minGenes'> {
  measure?: ListMeasure | null;
}

/** The diseases, the most similar first. Filters keep the ranks. */
export async function diseasesNearList(
  view: View,
  list: GeneList,
  options: ListMatchOptions,
): Promise<ListMatch[]> {
  const { graph } = view;
  const { diseases } = (await view.space()).data;
  const [isWanted, genes] = [
    await entityTest(graph, 'DISEASE', options.filter),
    await graph.links('GENE_DISEASE'),
  ];
  const { ranked } = rankSimilar(await listSimilarities(view, list, options.measure), -1);
  return ranked.flatMap(({ index, score, rank, ties }) => {
    const disease = graph.catalogue.get(diseases[index]);
    const isKept =
      disease &&
      isWanted(disease) &&
      score >= (options.minScore ?? -Infinity) &&
      genes.of('object', disease.id).length >= (options.minGenes ?? 0);
    return isKept ? { disease, score, rank, ties, list } : [];
  });
}

/** The list's genes among those that stand for the disease: its own, or else its subtypes'. */
export async function sharedGenes(view: View, { list, disease }: ListMatch): Promise<Entity[]> {
  const space = await view.space();
  const index = space.indexOf(disease.id);
  const own = new Set(
    Array.from(index < 0 ? [] : space.ontology.sourceGenes(index), (gene) => space.data.genes[gene]),
  );
  return list.genes.filter(({ id }) => own.has(id)).sort(compareNames);
}
