import { plainText } from '../plain-text.js';

/**
 * Species, "mir" or "let", number and letters, then the locus and the arm. No miRNA has more than 13 loci,
 * so the cluster miR-17-92 is not taken for one. Only mir-548 has run to two letters; MIR22HG is a host gene.
 */
const MIRNA_NAME =
  /^(?:(?!mir)([a-z]{3,4}\d?)-?)??(?:(?:mir-?)?(let)|micro-?rna|mirna|mirn?)-?(\d+)(?:-?((?<=548)[ab][a-z]|[a-z]))?(?:(?:-|(?<=[a-z]))(?:1[0-3]|[1-9]))?(?:-?[35]p(?:\.\d)?|\*|-as)?$/;

function spelled(name: string): string {
  return plainText(name).toLowerCase().replace(/[ _]/g, '-');
}

/** The locus-free stem of a precursor, a mature form or a gene symbol: hsa-mir-16 for miR-16-1-3p. */
export function mirnaStem(name: string): string | undefined {
  // "has" is what a spelling checker makes of "hsa".
  const match = MIRNA_NAME.exec(spelled(name).replace(/^(hsa-|has-)?(pr[ei]-)?/, ''));
  if (!match) return undefined;
  const [, species = 'hsa', isLet, number, letters = ''] = match;
  return species.startsWith('lnc') || species === 'linc'
    ? undefined
    : `${species}-${isLet ?? 'mir'}-${number}${letters}`;
}

export function mirnaSlug(name: string): string {
  return mirnaStem(name) ?? spelled(name);
}

/** Whether a miRBase name is another species', a virus included. */
export function isForeignMirna(name: string): boolean {
  return /^(?!hsa|has|pr[ei]|mir)[a-z]{3,4}\d?-(mir|let|lin|bantam|lsy)/.test(spelled(name));
}
