MATCH (version:NosographVersion) WHERE $first <= version.number <= $last
RETURN version.manifest AS manifest
