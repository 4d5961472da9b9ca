// A node stays while anything is attached to it: a cached score, or another program's relationship.
MATCH (entity:NosographEntity)
WHERE (size(entity.since) = 0 OR (entity.since[-1] <= $floor AND entity.records[-1] = ''))
  AND NOT EXISTS { (entity)--() }
WITH entity LIMIT $batch
DELETE entity
RETURN count(*) AS changed
