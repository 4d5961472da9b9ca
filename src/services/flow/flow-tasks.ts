import type { FlowSystem } from '../../science/flow/flow-system.js';
import { halfCosines } from '../../science/flow/half-cosines.js';
import type { SparseRows } from '../../science/flow/kernel.js';
import { discard, solveProfiles } from '../../science/flow/profile.js';
import type { Profile } from '../../science/flow/profile.js';
import { Moved } from '../pool/moved.js';

export { planFlow } from '../../science/flow/flow-plan.js';

export function solveBlock(input: { system: FlowSystem; sets: Int32Array[] }): Moved<Profile[]> {
  const profiles = solveProfiles(input.system, input.sets);
  return new Moved(
    profiles,
    profiles.map((profile) => profile.packed),
  );
}

export function crossProfiles(input: { heavy: SparseRows[]; profiles: Profile[] }): Moved<Float32Array[]> {
  const halves = halfCosines(input.heavy, input.profiles);
  input.profiles.forEach(discard);
  return new Moved(halves, halves);
}
