MATCH (cache:NosographCache)
RETURN cache.name AS name, cache.stage AS stage
