MATCH (store:NosographStore) WHERE store.version = $version - 1
CREATE (:NosographVersion {number: $version, manifest: $manifest, touched: $touched, publishedAt: timestamp()})
SET store.version = $version, store.writing = false
RETURN store.version AS version
