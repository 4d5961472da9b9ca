// All that a projection reads: everything but the free text.
MATCH (claim:NosographClaim)
WHERE claim.addedIn <= $version AND (claim.removedIn IS NULL OR claim.removedIn > $version)
RETURN [claim.id, claim.source, claim.type, claim.subject, claim.subjectIds, claim.object, claim.objectIds,
  claim.pmid, claim.year, claim.direction, claim.effect, claim.textMined, claim.complex] AS claim
