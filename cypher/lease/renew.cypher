// The fence: it ends every transaction of a holder, and finds no row once another has taken the lease.
MATCH (lease:NosographLease {name: $name})
SET lease.touchedAt = timestamp()
WITH lease WHERE lease.token = $token
SET lease.until = timestamp() + $milliseconds, lease.progress = $progress
RETURN lease.token AS token
