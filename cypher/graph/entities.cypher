// records[i] describes the entity from version since[i] on; an empty record means that it is gone.
// Only $ids are looked at, unless that is null.
CALL () {
  UNWIND CASE WHEN $ids IS NULL THEN [1] END AS _
  MATCH (entity:NosographEntity) RETURN entity
  UNION ALL
  UNWIND $ids AS id
  MATCH (entity:NosographEntity {id: id}) RETURN entity
}
WITH entity, entity.since AS since WHERE since[-1] > $after
WITH entity, since, [i IN range(0, size(since) - 1) WHERE since[i] <= $version][-1] AS current
WHERE since[current] > $after
RETURN entity.id AS id, entity.records[current] AS record
