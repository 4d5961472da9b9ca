MATCH (lease:NosographLease {name: $name}) WHERE lease.until > timestamp()
RETURN lease.progress AS progress
