/** A cell that should hold one of a few words, as it is compared: in lower case and without a full stop. */
export function keyword(cell: string): string {
  return cell && cell.normalize('NFKC').toLowerCase().replace(/\.$/, '');
}
