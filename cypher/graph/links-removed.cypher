MATCH (subject:NosographEntity)-[link:__LINK__]->(object:NosographEntity)
WHERE link.addedIn <= $after < link.removedIn <= $version
RETURN subject.id AS subject, object.id AS object
