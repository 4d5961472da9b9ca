// The links that one of two versions has and the other lacks: among those of $ids, or among all if that is null.
CALL () {
  UNWIND CASE WHEN $ids IS NULL THEN [1] END AS _
  MATCH (subject:NosographEntity)-[link:__LINK__]->(object:NosographEntity)
  RETURN subject, link, object
  UNION ALL
  UNWIND $ids AS id
  MATCH (subject:NosographEntity {id: id})-[link:__LINK__]->(object:NosographEntity)
  RETURN subject, link, object
}
WITH subject, link, object, link.addedIn AS added, coalesce(link.removedIn, $version + 1) AS removed
WHERE $after < added <= $version < removed OR added <= $after < removed <= $version
// A link that has gone has no citations.
RETURN subject.id AS subject, object.id AS object,
  CASE WHEN added > $after THEN coalesce(link.citations, '[]') END AS citations
