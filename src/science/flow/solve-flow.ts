import type { DiseaseData } from '../similarity/disease-data.js';
import { planFlow } from './flow-plan.js';
import { rowStart } from './flow-table.js';
import type { FlowTable } from './flow-table.js';
import { addHalfCosines, halfCosines } from './half-cosines.js';
import { LANES } from './kernel.js';
import { solveProfiles } from './profile.js';

/** The flow of all pairs on this thread. A run spreads the same steps over workers, to the same values. */
export function solveFlow(data: DiseaseData): FlowTable {
  const { system, setOf, sets } = planFlow(data);
  const profiles = solveProfiles(system, sets);
  const heavy = profiles.map((profile) => profile.heavy);
  const cosines = new Float32Array(rowStart(sets.length));
  profiles.forEach((profile, panel) => addHalfCosines(cosines, panel * LANES, halfCosines(heavy, [profile])));
  return { setOf, cosines };
}
