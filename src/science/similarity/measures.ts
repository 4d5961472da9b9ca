import type { Measure } from './measure.js';
import { geneProfile } from './measures/gene-profile.js';
import { infDisSim } from './measures/inf-dis-sim.js';
import { informationFlow } from './measures/information-flow.js';
import { lin } from './measures/lin.js';
import { psb } from './measures/psb.js';
import { resnik } from './measures/resnik.js';
import { semFunSim } from './measures/sem-fun-sim.js';
import { wang } from './measures/wang.js';

/** Every disease similarity. The first is the default. */
export const MEASURES: readonly Measure[] = [
  geneProfile,
  infDisSim,
  informationFlow,
  resnik,
  lin,
  wang,
  semFunSim,
  psb,
];
