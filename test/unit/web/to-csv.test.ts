import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../../src/web/table/to-csv.js';

const COLUMNS = [{ title: 'Value', value: (row) => row }, { title: 'Why?' }];

test('numbers stay numbers, and a column of actions is left out', () => {
  expect(toCsv(COLUMNS, [-1.5, 1e-30, 'TGF-β; "a"'])).toBe(
    '\ufeff"Value"\r\n-1.5\r\n1e-30\r\n"TGF-β; ""a"""\r\n',
  );
});

test('text comes back whole, and never starts a formula', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@ \t\r\n",;a1'), minLength: 1 });
  const property = fc.property(text, (value) => {
    const [, [cell]] = Papa.parse<string[]>(toCsv(COLUMNS, [value]), {
      delimiter: ',',
      newline: '\r\n',
    }).data;
    expect([value, `'${value}`]).toContain(cell);
    expect(cell.trimStart()).not.toMatch(/^[=+\-@]/);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
