UNWIND $ids AS id
MATCH (:NosographEntity {id: id})-[entry:__SCORE__ {stage: $stage}]->(to)
RETURN id AS from, to.id AS id, entry.position AS position, entry.total AS total, entry.score AS score,
  entry.rank AS rank, entry.ties AS ties, entry.informationFlow AS informationFlow, entry.z AS z
