import { max } from 'd3-array';
import { degree, neighbours, stackRows, transpose } from '../../../domain/adjacency.js';
import type { Adjacency } from '../../../domain/adjacency.js';
import { BestMatches } from '../best-matches.js';
import type { Matches } from '../best-matches.js';
import type { DiseaseSpace } from '../disease-space.js';
import type { Measure, Processes } from '../measure.js';
import { ProcessAnnotations } from '../process-annotations.js';

const NO_PROCESSES: Processes = { ids: [], subjects: new Int32Array(), objects: new Int32Array() };

export const psb: Measure = {
  name: 'PSB',
  field: 'psb',
  description:
    "Process similarity, after Mathur and Dinakarpandian (2012): how well the GO processes enriched in each disease's " +
    'genes match those of the other, with specific processes weighing more. From 0 up. It needs GO annotations.',
  needsProcesses: true,
  prepare(space, processes = NO_PROCESSES) {
    const annotations = new ProcessAnnotations(processes);
    const enriched = enrichedProcesses(space, annotations, processes.ids);
    const diseasesOf = transpose(enriched);
    const diseaseCount = space.data.diseases.filter((_, disease) => degree(enriched, disease) > 0).length;
    const content = informationContent(annotations.genesOf, annotations.geneCount);
    const [byGenes, byDiseases] = [content, informationContent(diseasesOf, diseaseCount)].map(
      relativeToLargest,
    );

    const matches: Matches[] = [];
    const best = new BestMatches(
      enriched,
      (process) => (matches[process] ??= overlapping(annotations, content, process)),
      (forward, backward, rows, columns) => (forward / rows + backward / columns) / 2,
      byGenes.map((value, process) => value * byDiseases[process]),
    );
    return {
      pair: (s, t) => best.pair(s, t),
      row: (s) => best.row(s),
      whyUndefined: (disease) =>
        !space.hasGenes(disease) ? 'NO_GENES' : degree(enriched, disease) > 0 ? undefined : 'NO_PROCESSES',
    };
  },
};

function enrichedProcesses(space: DiseaseSpace, annotations: ProcessAnnotations, ids: string[]): Adjacency {
  const indexOf = new Map(ids.map((id, index) => [id, index]));
  const annotatedAs = Int32Array.from(space.data.genes, (id) => indexOf.get(id) ?? -1);
  const bySet: Int32Array[] = [];
  const rows = Array.from(space.flow.setOf, (set, disease) => {
    if (set < 0) return [];
    return (bySet[set] ??= annotations.enriched(
      space.ontology.sourceGenes(disease).map((gene) => annotatedAs[gene]),
    ));
  });
  return stackRows(rows, ids.length);
}

/** −log2 of each row's share of the total; 0 for an empty row. */
function informationContent(members: Adjacency, total: number): Float64Array {
  return new Float64Array(members.rows).map(
    (_, row) => Math.log2(total / (degree(members, row) || total)) || 0,
  );
}

function relativeToLargest(values: Float64Array): Float64Array<ArrayBuffer> {
  const largest = max(values) || 1;
  return values.map((value) => value / largest);
}

/** The Jaccard index of a process's genes with those of each other, times their mean information content. */
function overlapping(annotations: ProcessAnnotations, content: Float64Array, process: number): Matches {
  const { genesOf } = annotations;
  const { processes, hits } = annotations.overlaps(neighbours(genesOf, process));
  const weights = new Float64Array(processes).map((other, at) => {
    const jaccard = hits[at] / (degree(genesOf, process) + degree(genesOf, other) - hits[at]);
    return (jaccard * (content[process] + content[other])) / 2;
  });
  return { targets: processes, weights };
}
