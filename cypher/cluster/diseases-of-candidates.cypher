// (A Aᵀ A)[candidate, disease] for every disease in reach. Counting between hops keeps the work linear in the
// links; listing the paths would not. Diseases come grouped by count, as ties are large.
UNWIND $ids AS id
CALL (id) {
  MATCH (candidate:NosographEntity {id: id})-[first:__LINK__]->(neighbour)
  WHERE first.addedIn <= $version < coalesce(first.removedIn, $version + 1)
  MATCH (neighbour)<-[second:__NETWORK__]-(gene)
  WHERE second.addedIn <= $version < coalesce(second.removedIn, $version + 1)
  WITH gene, count(*) AS shared
  MATCH (gene)-[third:__NETWORK__]->(disease)
  WHERE third.addedIn <= $version < coalesce(third.removedIn, $version + 1)
  WITH disease, sum(shared) AS count
  RETURN count, collect(disease.id) AS ends
}
RETURN id, count, ends
