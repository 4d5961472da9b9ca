// The floor is the oldest version that may be read: the one that was current when the grace period began.
// No row means that there is nothing to sweep.
MATCH (store:NosographStore), (version:NosographVersion)
WHERE version.number < store.floor
  OR (version.number > store.floor AND version.publishedAt <= timestamp() - $graceMilliseconds)
WITH store, max(version.number) AS newest
SET store.floor = CASE WHEN newest > store.floor THEN newest ELSE store.floor END
RETURN store.floor AS floor
