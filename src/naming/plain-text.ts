const GREEK = (
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma sigma ' +
  'tau upsilon phi chi psi omega'
).split(' ');

/** Undoes typography: accents, Unicode hyphens, quotes and spaces, and Greek letters. Case is kept. */
export function plainText(text: string): string {
  if (!/[^ -~]| {2}|^ | $/.test(text)) return text;
  return text
    .replace(/[‘’ʼ´′]/g, "'")
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[Α-Ωα-ω]/g, (letter) => GREEK[letter.toLowerCase().charCodeAt(0) - 'α'.charCodeAt(0)] ?? letter)
    .replace(/\s+/g, ' ')
    .trim();
}
