UNWIND $rows AS row
MATCH (subject:NosographEntity {id: row[0]}), (object:NosographEntity {id: row[1]})
WITH subject, object
MATCH (subject)-[link:__LINK__]->(object) WHERE link.addedIn < $version AND link.removedIn IS NULL
SET link.removedIn = $version
