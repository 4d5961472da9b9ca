import type { Direction, Effect } from '../../domain/claim.js';
import { enumType } from '../enum-type.js';

export const DirectionEnum = enumType<Direction>('Direction', 'How expression differs in the disease.', {
  UP: 'Higher.',
  DOWN: 'Lower.',
});

export const EffectEnum = enumType<Effect>('Effect', 'What a claim says that a drug does.', {
  DISEASE_MODIFYING: 'It changes the course of the disease.',
  SYMPTOMATIC: 'It treats a symptom of the disease.',
  MECHANISM: 'It works through this target.',
  BINDING:
    'It binds this protein, which is not known to be how it works. Left out unless `effects` names it.',
  RESISTANT: 'The miRNA goes with resistance to it.',
  SENSITIVE: 'The miRNA goes with sensitivity to it.',
});
