MATCH (store:NosographStore)
RETURN store.identity AS identity, store.formatVersion AS formatVersion, store.version AS version,
  store.floor AS floor, store.writing AS writing, store.run AS run
