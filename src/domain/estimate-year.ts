const FIRST_YEAR = 1997;

/** In thousands, about the first id that PubMed gave out in each year from 1997 on. */
const FIRST_PMIDS = [
  8_980, 9_420, 9_870, 10_620, 11_130, 11_750, 12_500, 14_700, 15_620, 16_380, 17_200, 18_170, 19_120, 20_040,
  21_200, 22_210, 23_280, 24_380, 25_550, 26_720, 28_040, 29_290, 30_600, 31_890, 33_380, 34_970, 36_590,
  38_160, 39_740, 41_480,
];

/**
 * The year in which a paper entered PubMed, which numbers them as they come. Earlier ids follow no order
 * and give 1996, to be read as "or before"; the last year likewise stands for all that follow.
 */
export function estimateYear(pmid: number): number {
  return FIRST_YEAR + FIRST_PMIDS.findLastIndex((first) => pmid >= first * 1000);
}
