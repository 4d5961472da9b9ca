/** Roughly the first PMID that PubMed gave out in each of these years. */
const LANDMARKS = [
  [1975, 0],
  [1996, 8_550_000],
  [2000, 10_600_000],
  [2005, 15_600_000],
  [2010, 20_040_000],
  [2015, 25_550_000],
  [2020, 31_890_000],
  [2024, 38_160_000],
];

/**
 * The year in which a PMID was given out, which never falls as the PMID grows. That is near the year of
 * publication from 1996 on; older papers were numbered out of order.
 */
export function estimateYear(pmid: number): number {
  let at = 1;
  while (at < LANDMARKS.length - 1 && pmid >= LANDMARKS[at][1]) at++;
  const [[fromYear, from], [toYear, to]] = [LANDMARKS[at - 1], LANDMARKS[at]];
  return Math.floor(fromYear + ((toYear - fromYear) * (pmid - from)) / (to - from));
}
