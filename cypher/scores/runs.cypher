MATCH (stored:NosographRun)
RETURN stored.run AS run, timestamp() - stored.publishedAt AS age
ORDER BY stored.id DESC
