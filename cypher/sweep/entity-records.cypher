MATCH (entity:NosographEntity) WHERE entity.since[1] <= $floor
WITH entity LIMIT $batch
SET entity.records = entity.records[1..], entity.since = entity.since[1..]
RETURN count(*) AS changed
