import { badFile, quoted } from '../bad-file.js';
import type { Table } from '../table/table.js';
import { NUMBER } from './name-shapes.js';

/** 1,234 is a thousand in one country and about one in another. */
const GROUPED = /^[1-9]\d{0,2},\d{3}$/;

/** Reads the `weight` field as a number that is not negative. The first rows tell whether a comma is decimal. */
export function weightReader(table: Table): (cell: string, line: number) => number {
  let decimalComma = table.sample.some(
    ({ weight }) => weight.includes(',') && NUMBER.test(weight) && !GROUPED.test(weight),
  );
  const otherwise = `, or leave the column out with --columns "ignore=${table.title('weight') ?? 'TITLE'}"`;

  return (cell, line) => {
    const plain = Number(cell);
    if (plain >= 0 && plain < Infinity) return plain;
    const fix = (advice: string): string => advice + (table.title('weight') ? otherwise : '');
    if (GROUPED.test(cell) && !decimalComma)
      throw badFile(
        `the comma in the weight ${quoted(cell)} may be decimal or may mark thousands. Write weights with a decimal point and no other separator.`,
        line,
      );
    const weight = NUMBER.test(cell) ? Number(cell.replace(',', '.').replace('−', '-')) : NaN;
    if (weight < 0)
      throw badFile(`negative weight ${cell}. ${fix('Remove the row or rescale the weights')}.`, line);
    if (!Number.isFinite(weight))
      throw badFile(`the weight ${quoted(cell)} is not a number. ${fix('Correct it')}.`, line);
    decimalComma = true;
    return weight;
  };
}
