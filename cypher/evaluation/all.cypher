MATCH (evaluation:NosographEvaluation)
RETURN evaluation.json AS json
ORDER BY evaluation.key
