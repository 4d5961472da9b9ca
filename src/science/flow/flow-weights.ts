import type { DiseaseData } from '../similarity/disease-data.js';
import { compileFlowSystem } from './flow-system.js';
import type { FlowSystem } from './flow-system.js';
import { Kernel, LANES } from './kernel.js';
import { PanelSolver } from './panel-solver.js';

const systems = new WeakMap<DiseaseData, FlowSystem>();

/** The unit weight vectors of a few gene sets, over `data.genes`. */
export function flowWeights(data: DiseaseData, sets: readonly Int32Array[]): Float32Array[] {
  if (!systems.has(data)) systems.set(data, compileFlowSystem(data));
  const system = systems.get(data)!;
  return Kernel.use((kernel) => {
    const solver = new PanelSolver(kernel, system);
    solver.solve(sets);
    const panel = kernel.floats(solver.panel, solver.rows * LANES);
    return sets.map((_, lane) => Float32Array.from(system.rowOf, (row) => panel[row * LANES + lane]));
  });
}
