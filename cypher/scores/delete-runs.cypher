MATCH (run:NosographRun) WHERE run.id < $oldest
DELETE run
