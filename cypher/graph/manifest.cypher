MATCH (version:NosographVersion {number: $version})
RETURN version.manifest AS manifest
