// (Aᵀ A)[neighbour, disease]: how many genes and RNAs each disease shares with it. A candidate's count is the sum
// over its own diseases, and there are far fewer of those to send than candidates. They come grouped by count.
UNWIND $ids AS id
CALL (id) {
  MATCH (disease:NosographEntity {id: id})<-[first:__NETWORK__]-(gene)
  WHERE $anyVersion OR first.addedIn <= $version < coalesce(first.removedIn, $version + 1)
  MATCH (gene)-[second:__NETWORK__]->(neighbour)
  WHERE $anyVersion OR second.addedIn <= $version < coalesce(second.removedIn, $version + 1)
  WITH neighbour, count(*) AS count
  RETURN count, collect(neighbour.id) AS ends
}
RETURN id, count, ends
