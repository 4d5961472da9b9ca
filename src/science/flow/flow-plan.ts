import { Ontology } from '../ontology/ontology.js';
import type { DiseaseData } from '../similarity/disease-data.js';
import { compileFlowSystem } from './flow-system.js';
import type { FlowSystem } from './flow-system.js';

/** What is to be solved. */
export interface FlowPlan {
  system: FlowSystem;
  /** Each disease's gene set, or -1. */
  setOf: Int32Array;
  /** The distinct gene sets, largest first: the sets of a panel then need about as many sweeps. */
  sets: Int32Array[];
}

export function planFlow(data: DiseaseData): FlowPlan {
  const ontology = new Ontology(data);
  const genesOf = data.diseases.map((_, disease) => ontology.sourceGenes(disease));
  const diseases = [...genesOf.keys()]
    .filter((disease) => genesOf[disease].length > 0)
    .sort((s, t) => compareSets(genesOf[s], genesOf[t]));
  const setOf = new Int32Array(genesOf.length).fill(-1);
  const sets: Int32Array[] = [];
  for (const disease of diseases) {
    const genes = genesOf[disease];
    // A copy, since a view would take its whole buffer along to a worker.
    if (sets.length === 0 || compareSets(sets[sets.length - 1], genes) !== 0) sets.push(genes.slice());
    setOf[disease] = sets.length - 1;
  }
  return { system: compileFlowSystem(data), setOf, sets };
}

function compareSets(a: Int32Array, b: Int32Array): number {
  if (a.length !== b.length) return b.length - a.length;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return a[i] - b[i];
  return 0;
}
