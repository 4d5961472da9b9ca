const LARGEST_PMID = 99_999_999;

/** The PubMed ids in a cell, and whether it held anything else. */
export function pmids(cell: string): { found: number[]; other: boolean } {
  if (/^[1-9]\d{0,7}$/.test(cell)) return { found: [Number(cell)], other: false };
  const parts = cell
    .replace(
      /https?:\/\/(www\.)?(pubmed\.ncbi\.nlm\.nih\.gov|ncbi\.nlm\.nih\.gov\/pubmed)\/(\?term=)?(\d+)\/?/g,
      '$4',
    )
    .replace(/\b(pmid|pubmed)\s?:?/gi, '')
    // A spreadsheet's thousands separators, and the decimals of a float.
    .replace(/^\d{1,2}([,.'’\s]\d{3}){2}(?=([.,]0+)?$)/, (grouped) => grouped.replace(/\D/g, ''))
    .replace(/(?<=\d)[.,]0+$/, '')
    .split(/[|;,\s[\]'"]+|(?<=(?:^|\/)\d{5,8})\/+/)
    .filter(Boolean);
  const found = parts.filter(isPmid).map(Number);
  return { found: [...new Set(found)], other: found.length < parts.length };
}

/** An exponent is taken only if no digit was lost to it. */
function isPmid(text: string): boolean {
  const exact = /^\d\.(\d+)e\+?0?(\d)$/i.exec(text);
  const whole = exact ? exact[1].length === Number(exact[2]) : /^\d+$/.test(text);
  return whole && Number(text) > 0 && Number(text) <= LARGEST_PMID;
}
