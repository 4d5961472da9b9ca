// The same count as candidates-of-diseases, from the other end.
UNWIND $ids AS id
MATCH (candidate:NosographEntity {id: id})-[first:__LINK__]->(neighbour)
WHERE first.addedIn <= $version AND (first.removedIn IS NULL OR first.removedIn > $version)
MATCH (neighbour)<-[second:__NETWORK__]-(gene)
WHERE second.addedIn <= $version AND (second.removedIn IS NULL OR second.removedIn > $version)
WITH id, gene, count(*) AS shared
MATCH (gene)-[third:__NETWORK__]->(disease)
WHERE third.addedIn <= $version AND (third.removedIn IS NULL OR third.removedIn > $version)
WITH id, disease, sum(shared) AS count
RETURN id, count, collect(disease.id) AS ends
