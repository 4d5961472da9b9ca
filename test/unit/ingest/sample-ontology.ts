export const ONTOLOGY = `format-version: 1.2
data-version: releases/2020-01-02/doid.obo

[Term]
id: DOID:4
name: disease

[Term]
id: DOID:2
name: Sjögren's eye ! a comment
alt_id: DOID:20
def: "Called \\"dry\\"! By some." [url:http\\://example.org]
synonym: "sicca" EXACT []
synonym: "dry eye" RELATED []
xref: MSH:D000001
xref: UMLS_CUI:C0000001 {source="x"}
is_a: DOID:4 ! disease
is_a: SYMP:1

[Term]
id: DOID:3
name: old eye
is_obsolete: true
replaced_by: DOID:2

[Term]
id: SYMP:1
name: dryness

[Typedef]
id: part_of
`;
