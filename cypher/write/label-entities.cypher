// Labels and names are for people who browse the graph; the product reads the records.
UNWIND $rows AS row
MATCH (entity:NosographEntity {id: row[0]})
REMOVE entity:Disease:Term:Gene:LncRna:MiRna:Drug:Process
SET entity:__LABELS__, entity.name = row[1]
