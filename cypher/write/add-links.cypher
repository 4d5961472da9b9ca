UNWIND $rows AS row
MATCH (subject:NosographEntity {id: row[0]})
UNWIND range(1, size(row) - 1, 2) AS at
MATCH (object:NosographEntity {id: row[at]})
CREATE (subject)-[:__LINK__ {addedIn: $version, citations: row[at + 1]}]->(object)
