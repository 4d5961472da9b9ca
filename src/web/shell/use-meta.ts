import type { ResultOf } from 'gql.tada';
import { useAnswer } from '../client/use-answer.js';
import type { Answer } from '../client/use-answer.js';
import { META } from './queries.js';

export const useMeta = (every?: number): Answer<ResultOf<typeof META>> => useAnswer(META, {}, { every });
