UNWIND $evaluations AS saved
MERGE (evaluation:NosographEvaluation {key: saved.key})
SET evaluation.json = saved.json
