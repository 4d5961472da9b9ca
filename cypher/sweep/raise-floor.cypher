// The floor is the oldest version that may be read: the one that was current when the grace period began.
MATCH (store:NosographStore), (version:NosographVersion)
WHERE version.number > store.floor AND version.publishedAt <= timestamp() - $graceMilliseconds
WITH store, max(version.number) AS floor
SET store.floor = floor
RETURN floor
