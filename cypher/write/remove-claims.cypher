UNWIND $rows AS id
MATCH (claim:NosographClaim {id: id}) WHERE claim.removedIn IS NULL
SET claim.removedIn = $version
