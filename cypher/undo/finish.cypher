MATCH (store:NosographStore)
SET store.writing = false
