// (A Aᵀ A)[candidate, disease] for every candidate in reach. Counting between hops keeps the work linear in
// the links; listing the paths would not. Candidates come grouped by count, as ties are large.
UNWIND $ids AS id
MATCH (disease:NosographEntity {id: id})<-[first:__NETWORK__]-(gene)
WHERE first.addedIn <= $version AND (first.removedIn IS NULL OR first.removedIn > $version)
MATCH (gene)-[second:__NETWORK__]->(neighbour)
WHERE second.addedIn <= $version AND (second.removedIn IS NULL OR second.removedIn > $version)
WITH id, neighbour, count(*) AS shared
MATCH (neighbour)<-[third:__LINK__]-(candidate)
WHERE third.addedIn <= $version AND (third.removedIn IS NULL OR third.removedIn > $version)
WITH id, candidate, sum(shared) AS count
RETURN id, count, collect(candidate.id) AS ends
