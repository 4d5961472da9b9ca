MATCH (store:NosographStore)
SET store.writing = true
