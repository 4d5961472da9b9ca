const integers = new Intl.NumberFormat('en');
const threeDigits = new Intl.NumberFormat('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const percents = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 });

export const whole = (value: number): string => integers.format(value);

export const percent = (share: number): string => percents.format(share);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${whole(count)} ${count === 1 ? one : many}`;

/** Three significant digits, with a true minus sign. Flows and p-values can be tiny. */
export function decimal(value: number | null | undefined): string {
  if (value == null) return '–';
  if (value === 0) return '0';
  const text = Math.abs(value) < 0.001 ? value.toExponential(1) : threeDigits.format(value);
  return text.replaceAll('-', '−');
}

export const signed = (value: number): string => (value > 0 ? '+' : '') + decimal(value);
