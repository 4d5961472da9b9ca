UNWIND $ids AS id
MATCH (claim:NosographClaim {id: id})
WHERE claim.addedIn <= $version AND (claim.removedIn IS NULL OR claim.removedIn > $version)
RETURN [claim.id, claim.source, claim.type, claim.subject, claim.subjectIds, claim.object, claim.objectIds,
  claim.pmid, claim.year, claim.direction, claim.effect, claim.textMined, claim.complex,
  claim.method, claim.action, claim.sentence] AS claim
