MATCH (:NosographEntity)-[link:__LINK__]->(:NosographEntity) WHERE link.removedIn <= $floor
WITH link LIMIT $batch
DELETE link
RETURN count(*) AS changed
