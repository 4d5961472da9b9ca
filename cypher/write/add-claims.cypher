UNWIND $rows AS row
CREATE (:NosographClaim {
  id: row[0], source: row[1], type: row[2], subject: row[3], subjectIds: row[4], object: row[5],
  objectIds: row[6], pmid: toInteger(row[7]), year: toInteger(row[8]), direction: row[9], effect: row[10],
  textMined: row[11], complex: row[12], method: row[13], action: row[14], sentence: row[15], addedIn: $version
})
