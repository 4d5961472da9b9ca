/** The named parts of a consensus score, in the words that the API shows. */
export const INGREDIENTS = {
  RNA_BREADTH: 'The number of diseases that the RNA is already linked to.',
  RNA_MOMENTUM:
    'How much the RNA has been published of late, above all in diseases new to it. A paper counts less the older it is, and the more RNAs it reports.',
  MIRNA_SENIORITY:
    'How early miRBase numbered the miRNA. The first to be found are the abundant and conserved ones.',
  DISEASE_MOMENTUM:
    'How much has been published of late on RNAs of this kind in the disease, above all on RNAs first known elsewhere.',
  DISEASE_OUTLOOK:
    "How much may be left to find, going by the disease's number of coding genes and the work on diseases like it.",
  SIMILAR_GENES: "How far the RNA's known diseases resemble this one in their coding genes.",
  NEARBY_TERMS: "How near the RNA's known diseases lie to this one in the Disease Ontology.",
  SHARED_RNAS: "How far the RNA's known diseases have the same RNAs as this one.",
  SAME_PAPERS: "How often the RNA is reported in one paper with this disease's known RNAs.",
} as const;

export type Ingredient = keyof typeof INGREDIENTS;

/** The ingredients that depend on the pair, and so make up its lift. The others are the fame of either end. */
export const AFFINITIES = ['SIMILAR_GENES', 'NEARBY_TERMS', 'SHARED_RNAS', 'SAME_PAPERS'] as const;
export type Affinity = (typeof AFFINITIES)[number];

export const RNA_FEATURES = {
  rnaLinks: 'RNA_BREADTH',
  rnaRarity: 'RNA_BREADTH',
  rnaRecentPapers: 'RNA_MOMENTUM',
  rnaSaturation: 'RNA_MOMENTUM',
  rnaNewDiseases: 'RNA_MOMENTUM',
  rnaPaperSize: 'RNA_MOMENTUM',
  mirnaNumber: 'MIRNA_SENIORITY',
} as const satisfies Record<string, Ingredient>;
export type RnaFeature = keyof typeof RNA_FEATURES;

export const DISEASE_FEATURES = {
  diseaseRecentPapers: 'DISEASE_MOMENTUM',
  diseaseNewRnas: 'DISEASE_MOMENTUM',
  peerPapers: 'DISEASE_OUTLOOK',
  codingGenes: 'DISEASE_OUTLOOK',
} as const satisfies Record<string, Ingredient>;
export type DiseaseFeature = keyof typeof DISEASE_FEATURES;

export type Feature = RnaFeature | DiseaseFeature | Affinity;
export type Weights = Record<Feature, number>;

/** The weights for data with no dates. Learning starts here, and strays only as far as the data insists. */
export const BUILT_IN_WEIGHTS: Weights = {
  rnaLinks: 0.1,
  rnaRarity: -0.5,
  rnaRecentPapers: 0.5,
  rnaSaturation: 0,
  rnaNewDiseases: 0.3,
  rnaPaperSize: 0,
  mirnaNumber: -0.3,
  diseaseRecentPapers: 0.6,
  diseaseNewRnas: 0.4,
  peerPapers: 0.4,
  codingGenes: 0.3,
  SIMILAR_GENES: 0.5,
  NEARBY_TERMS: 0.25,
  SHARED_RNAS: 0.25,
  SAME_PAPERS: 0.2,
};

export function ingredientOf(feature: Feature): Ingredient {
  const ingredients: Partial<Record<Feature, Ingredient>> = { ...RNA_FEATURES, ...DISEASE_FEATURES };
  return ingredients[feature] ?? (feature as Affinity);
}
