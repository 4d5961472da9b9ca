// Takes back what an interrupted write did after the published $version.
MATCH (claim:NosographClaim) WHERE claim.addedIn > $version OR claim.removedIn > $version
WITH claim, claim.addedIn > $version AS unpublished LIMIT $batch
REMOVE claim.removedIn
FOREACH (_ IN CASE WHEN unpublished THEN [1] ELSE [] END | DELETE claim)
RETURN count(*) AS changed
