MATCH (claim:NosographClaim) WHERE claim.removedIn <= $floor
WITH claim LIMIT $batch
DELETE claim
RETURN count(*) AS changed
