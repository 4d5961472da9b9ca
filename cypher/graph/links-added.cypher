MATCH (subject:NosographEntity)-[link:__LINK__]->(object:NosographEntity)
WHERE $after < link.addedIn <= $version AND (link.removedIn IS NULL OR link.removedIn > $version)
RETURN subject.id AS subject, object.id AS object, link.citations AS citations
