import { wholeNumber } from '../whole-number.js';

const PUBMED_ADDRESS =
  /https?:\/\/(?:www\.)?(?:pubmed\.ncbi\.nlm\.nih\.gov|ncbi\.nlm\.nih\.gov\/pubmed)\/(?:\?term=)?(\d+)\/?/g;

/** A slash divides two ids, but also stands in a DOI. */
const DIVIDER = /[|;,\s[\]'"]+|(?<=(?:^|\/)\d{5,8})\/+/;

/** The PubMed ids in a cell, and whether it held anything else. */
export function pmids(cell: string): { found: number[]; other: boolean } {
  const single = pmid(cell);
  if (single) return { found: [single], other: false };
  const parts = cell
    .replace(PUBMED_ADDRESS, '$1')
    .replace(/\b(pmid|pubmed)\s?:?/gi, '')
    .split(DIVIDER)
    .filter(Boolean);
  const ids = parts.map(pmid);
  // In "Smith 2012" the number is a year.
  const least = ids.includes(undefined) ? 10_000 : 1;
  const found = ids.filter((id): id is number => id !== undefined && id >= least);
  return { found: [...new Set(found)], other: found.length < parts.length };
}

function pmid(text: string): number | undefined {
  const id = Number(wholeNumber(text));
  return id > 0 && id < 1e8 ? id : undefined;
}
