// A node that is left with no record is swept.
MATCH (entity:NosographEntity) WHERE entity.since[-1] > $version
WITH entity LIMIT $batch
SET entity.records = entity.records[..-1], entity.since = entity.since[..-1]
RETURN count(*) AS changed
