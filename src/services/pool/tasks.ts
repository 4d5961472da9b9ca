// What workers can run. A task is a function of one argument, and both it and the result are plain data.
export { crossProfiles, planFlow, solveBlock } from '../flow/flow-tasks.js';
export { evaluateRound, summarise } from '../evaluate/evaluation-tasks.js';
export { fitRnaStage, topDiseaseScores, topRnaScores } from '../score/score-tasks.js';
export { leaveOutOfWalk, survival } from '../reproduce/reproduce-tasks.js';
export { topClusterPairs } from '../export/export-tasks.js';
