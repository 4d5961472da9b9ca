/** The kinds that users name. A TERM is a DISEASE seen as a node of the Disease Ontology. */
export const KINDS = ['DISEASE', 'GENE', 'LNCRNA', 'MIRNA', 'DRUG', 'TERM'] as const;
export type Kind = (typeof KINDS)[number];

/** The kinds that are stored. GENE is protein-coding; PROCESS is a GO biological process. */
export type EntityKind = Exclude<Kind, 'TERM'> | 'PROCESS';

export const RNA_KINDS = ['LNCRNA', 'MIRNA'] as const;
export type RnaKind = (typeof RNA_KINDS)[number];

/** What can be ranked for a disease by a prediction method. */
export type CandidateKind = RnaKind | 'GENE';
