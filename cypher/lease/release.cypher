MATCH (lease:NosographLease {name: $name})
SET lease.touchedAt = timestamp()
WITH lease WHERE lease.token = $token
SET lease.token = lease.token + 1, lease.until = 0
