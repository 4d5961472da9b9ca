// records[i] describes the entity from version since[i] on; an empty record means that it is gone.
MATCH (entity:NosographEntity) WHERE entity.since[-1] > $after
WITH entity, [i IN range(0, size(entity.since) - 1) WHERE entity.since[i] <= $version][-1] AS current
WHERE entity.since[current] > $after
RETURN entity.id AS id, entity.records[current] AS record
