MERGE (store:NosographStore {key: 'store'})
ON CREATE SET store.identity = randomUUID(), store.version = 0, store.floor = 0, store.writing = false
WITH store WHERE coalesce(store.formatVersion, 0) < $formatVersion
SET store.formatVersion = $formatVersion
