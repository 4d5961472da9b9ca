MATCH (:NosographEntity)-[entry:__SCORE__]->(:NosographEntity) WHERE entry.stage STARTS WITH $prefix
WITH entry LIMIT $batch
DELETE entry
RETURN count(*) AS changed
