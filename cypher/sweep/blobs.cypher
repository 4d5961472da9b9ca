// A manifest names its blobs by their keys. Parts are large, so a batch is small.
MATCH (blob:NosographBlob) WHERE blob.key STARTS WITH 'write/'
  AND NOT EXISTS {
    MATCH (version:NosographVersion) WHERE version.number >= $floor AND version.manifest CONTAINS blob.key
  }
WITH blob LIMIT 20
DELETE blob
RETURN count(*) AS changed
