/**
 * The digits of a whole number, however a spreadsheet or a data frame wrote it: 7157, 7,157, 7157.0 or
 * 7.157E+03. An exponent that has cost digits, as in 1.57E+07, gives nothing.
 */
export function wholeNumber(cell: string): string | undefined {
  if (/^\d+$/.test(cell)) return cell;
  if (!/^\p{Nd}/u.test(cell)) return undefined;
  const text = cell.normalize('NFKC');
  const grouped = /^[1-9]\d{0,2}([,.'’ ])\d{3}(\1\d{3})*(?=([.,]0+)?$)/.exec(text);
  if (grouped) return grouped[0].replace(/\D/g, '');
  const [, digit, decimals = '', power] = /^(\d)(?:[.,](\d+))?e\+?(\d\d?)$/i.exec(text) ?? [];
  const plain =
    power && decimals.length >= Number(power) ? String(Number(`${digit}.${decimals}e${power}`)) : text;
  return /^(\d+)(?:[.,]0+)?$/.exec(plain)?.[1];
}
