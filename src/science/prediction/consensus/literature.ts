import { mean } from 'd3-array';
import { adjacency, degree, transpose } from '../../../domain/adjacency.js';
import type { Adjacency } from '../../../domain/adjacency.js';
import { estimateYear } from '../../../domain/estimate-year.js';
import type { RnaLinks } from '../training.js';

/** As a share of all papers. */
const HALF_LIFE = 0.3;

/** One paper's word on one link, however many databases repeat it. */
export interface Report {
  rna: number;
  disease: number;
  paper: number;
  /** Its first row in `claims`. */
  claim: number;
  /** The link's position in `byRna.targets`. */
  link: number;
  /** How many RNAs, and how many diseases, the paper reports. */
  rnaCount: number;
  diseaseCount: number;
  /** The share of the dated papers that came later, or NaN for an undated one. */
  age: number;
  recency: number;
}

export interface Literature {
  reports: Report[];
  rnasOfPaper: Adjacency;
  papersOfRna: Adjacency;
}

/** Orders papers: by PMID, among which a claim with only a year takes its place. 0 is undated. */
function timeOf(pmid: number, year: number): number {
  return (pmid ? estimateYear(pmid) : year) * 2 ** 31 + pmid;
}

/**
 * Groups claims into papers; a claim with no PMID is a paper of its own. Time is counted in papers and not
 * in years, so the same half-lives serve a field at any stage of its growth.
 */
export function readLiterature({ claims, rnas, diseases }: RnaLinks): Literature {
  const reports: Report[] = [];
  const times: number[] = [];
  const paperOfPmid = new Map<number, number>();
  for (let at = 0, link = -1; at < claims.rna.length; at++) {
    const [rna, disease, pmid, year] = [claims.rna[at], claims.disease[at], claims.pmid[at], claims.year[at]];
    // Claims are sorted, so a repeat follows what it repeats.
    if (rna !== claims.rna[at - 1] || disease !== claims.disease[at - 1]) link++;
    else if (pmid === claims.pmid[at - 1] && (pmid > 0 || year === claims.year[at - 1])) continue;
    const paper = paperOfPmid.get(pmid) ?? times.push(timeOf(pmid, year)) - 1;
    if (pmid > 0) paperOfPmid.set(pmid, paper);
    reports.push({
      rna,
      disease,
      paper,
      claim: at,
      link,
      rnaCount: 0,
      diseaseCount: 0,
      age: NaN,
      recency: 1,
    });
  }

  const column = (name: keyof Report): number[] => reports.map((report) => report[name]);
  const rnasOfPaper = adjacency(times.length, rnas.length, column('paper'), column('rna'));
  const diseasesOfPaper = adjacency(times.length, diseases.length, column('paper'), column('disease'));
  const ages = agesOf(times);
  for (const report of reports) {
    report.rnaCount = degree(rnasOfPaper, report.paper);
    report.diseaseCount = degree(diseasesOfPaper, report.paper);
    report.age = ages[report.paper];
  }
  setRecency(reports);
  return { reports, rnasOfPaper, papersOfRna: transpose(rnasOfPaper) };
}

/** Papers of the same time share the mean of their ages. */
function agesOf(times: number[]): number[] {
  const dated = new Float64Array(times).filter((time) => time > 0).sort();
  const ageAt = new Map<number, number>();
  for (let start = 0, end = 0; start < dated.length; start = end) {
    while (dated[end] === dated[start]) end++;
    ageAt.set(dated[start], 1 - (start + end) / 2 / dated.length);
  }
  return times.map((time) => ageAt.get(time) ?? NaN);
}

/** Weighs each report by its age. The mean of the weights, 1, goes to the undated. */
function setRecency(reports: Report[]): void {
  const decay = ({ age }: Report): number => Math.exp((-Math.LN2 * age) / HALF_LIFE);
  const average = mean(reports, decay) ?? NaN;
  for (const report of reports) report.recency = decay(report) / average || 1;
}

/** A paper's attention is split among all that it reports, and fades with age. */
export function attention({ recency, rnaCount, diseaseCount }: Report): number {
  return recency / (rnaCount * diseaseCount);
}

/** Half a paper is added, so that none is not infinitely worse than one. */
export function logPapers(count: number): number {
  return Math.log(count + 0.5);
}
