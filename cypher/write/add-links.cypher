UNWIND $rows AS row
MATCH (subject:NosographEntity {id: row[0]})
MATCH (object:NosographEntity {id: row[1]})
CREATE (subject)-[:__LINK__ {addedIn: $version, citations: row[2]}]->(object)
