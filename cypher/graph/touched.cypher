MATCH (version:NosographVersion) WHERE $after < version.number <= $version AND version.touched IS NOT NULL
RETURN version.touched AS ids
