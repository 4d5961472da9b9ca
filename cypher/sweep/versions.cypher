MATCH (version:NosographVersion) WHERE version.number < $floor
WITH version LIMIT $batch
DELETE version
RETURN count(*) AS changed
