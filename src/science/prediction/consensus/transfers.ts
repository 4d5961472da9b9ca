import { group, greatest, max } from 'd3-array';
import type { Report } from './literature.js';

/** The first report of a link whose RNA was already known elsewhere: the very event that is predicted. */
export interface Transfer {
  report: Report;
  /** Below 1 where dates cannot tell whether this paper was the RNA's first. */
  weight: number;
}

/** Undated claims are taken to have come last. */
function seniority({ age }: Report): number {
  return Number.isNaN(age) ? -1 : age;
}

export function transfers(reports: Report[]): Transfer[] {
  return [...group(reports, (report) => report.rna).values()].flatMap((ofRna) => {
    const firsts = [...group(ofRna, (report) => report.link).values()].map((ofLink) =>
      greatest(ofLink, seniority)!,
    );
    const debut = max(firsts, seniority);
    const contenders = new Set(
      firsts.filter((report) => seniority(report) === debut).map(({ paper }) => paper),
    );
    return firsts.map((report) => ({
      report,
      weight: contenders.has(report.paper) ? 1 - 1 / contenders.size : 1,
    }));
  });
}
