// What `import ... from 'nosograph'` gives: the GraphQL schema, and the algorithms, which need no Neo4j.

export { publishedSchema, typeDefs } from './api/published-schema.js';
export { NosographError, type ErrorCode } from './domain/nosograph-error.js';

export { solveFlow } from './science/flow/solve-flow.js';
export {
  compileDiseaseData,
  type DiseaseData,
  type DiseaseLinks,
} from './science/similarity/disease-data.js';
export { DiseaseSpace } from './science/similarity/disease-space.js';
export type { Measure, Similarity } from './science/similarity/measure.js';
export { MEASURES } from './science/similarity/measures.js';
export { nearest } from './science/similarity/nearest.js';
export { similarityOf } from './science/similarity/similarity-of.js';

export type { Contribution, Method, Model } from './science/prediction/method.js';
export { methodNamed, METHODS, train } from './science/prediction/methods.js';
export { rankScores, type Ranked } from './science/prediction/rank-scores.js';
export { compileRnaLinks, knownRnas, type RnaClaim, type Training } from './science/prediction/training.js';
export { RnaNetwork } from './science/rna/rna-network.js';

export type { Accuracy } from './domain/accuracy.js';
export { evaluate } from './science/evaluation/evaluate.js';
export { holdOutPlan, kFoldPlan, leaveOneOutPlan, yearPlan, type Plan } from './science/evaluation/plan.js';
