// The node of an entity that was removed and not yet swept is taken up again.
UNWIND $rows AS row
MERGE (entity:NosographEntity {id: row[0]})
ON CREATE SET entity:__LABELS__, entity.name = row[1], entity.records = [row[2]], entity.since = [$version]
ON MATCH SET entity.records = entity.records + row[2], entity.since = entity.since + $version
