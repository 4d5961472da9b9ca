// One entity's entries are written together. An entity that has gone since the run's version is passed over.
UNWIND $rows AS row
MATCH (from:NosographEntity {id: row[0]})
UNWIND range(0, size(row[2]) - 1) AS position
WITH from, row, position, row[2][position] AS entry
MATCH (to:NosographEntity {id: entry[0]})
CREATE (from)-[:__SCORE__ {
  stage: $stage, position: position, total: toInteger(row[1]), score: entry[1],
  rank: toInteger(entry[2]), ties: toInteger(entry[3]), informationFlow: entry[4], z: entry[5]
}]->(to)
