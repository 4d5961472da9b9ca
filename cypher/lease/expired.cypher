// It takes no lock, so it answers while a paused holder has the lease's.
MATCH (lease:NosographLease {name: $name}) WHERE lease.until < timestamp()
RETURN lease.token AS token
