MERGE (cache:NosographCache {name: $name})
SET cache.stage = $stage
