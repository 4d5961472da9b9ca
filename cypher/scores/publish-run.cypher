MATCH (store:NosographStore)
CREATE (:NosographRun {id: $id, run: $run, publishedAt: timestamp()})
SET store.run = $run
