MATCH (blob:NosographBlob) WHERE blob.key STARTS WITH $prefix
RETURN DISTINCT blob.key AS key
