// The first SET takes the node's lock, so the test after it sees the last committed holder.
MERGE (lease:NosographLease {name: $name})
ON CREATE SET lease.token = 0, lease.until = 0
SET lease.touchedAt = timestamp()
WITH lease, lease.until < timestamp() OR lease.token = $abandonedToken AS free, lease.until = 0 AS released
FOREACH (_ IN CASE WHEN free THEN [1] ELSE [] END |
  SET lease.token = lease.token + 1, lease.until = timestamp() + $milliseconds,
    lease.host = $host, lease.pid = $pid, lease.progress = null)
RETURN free AS acquired, released, lease.token AS token, lease.host AS host, lease.pid AS pid
