// Leases that ran out and were not given back. It takes no lock, so it answers while a paused holder has one.
MATCH (lease:NosographLease) WHERE 0 < lease.until < timestamp()
RETURN lease.name AS name, lease.token AS token
