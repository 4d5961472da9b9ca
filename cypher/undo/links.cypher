MATCH (:NosographEntity)-[link:__LINK__]->(:NosographEntity)
WHERE link.addedIn > $version OR link.removedIn > $version
WITH link, link.addedIn > $version AS unpublished LIMIT $batch
REMOVE link.removedIn
FOREACH (_ IN CASE WHEN unpublished THEN [1] ELSE [] END | DELETE link)
RETURN count(*) AS changed
