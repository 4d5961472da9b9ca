import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll } from 'vitest';
import type { ParsedFile } from '../../../src/domain/parsed-file.js';
import { readFile, type ReadOptions } from '../../../src/ingest/read-file.js';

export const folder = mkdtempSync(join(tmpdir(), 'nosograph-ingest-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function save(content: string | Uint8Array, name = 'sample.dat') {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The file's name says nothing of its format. */
export const read = (content: string | Uint8Array, options?: ReadOptions) => readFile(save(content), options);

/** A tab-separated text from lines whose cells are divided by ` ¦ `. */
export const tsv = (...lines: string[]) => lines.map((line) => `${line.replace(/ ?¦ ?/g, '\t')}\n`).join('');

export const delimited = (rows: string[][], delimiter: string, newline = '\n') =>
  rows
    .map((row) =>
      row.map((cell) =>
        /["\n]/.test(cell) || cell.includes(delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell,
      ),
    )
    .map((row) => row.join(delimiter) + newline)
    .join('');

const mention = ({ name, ids }) => [name, ...ids].filter(Boolean).join(' ');

/** Claims or edges, one short line each. */
export function links({ claims, edges }: ParsedFile) {
  if (edges)
    return [...edges.subjects].map(
      (subject, at) =>
        `${mention(edges.mentions[subject])} > ${mention(edges.mentions[edges.objects[at]])} ${edges.weights[at]}`,
    );
  return claims.map(({ subject, object }) => `${mention(subject)} > ${mention(object)}`);
}

export const reasons = ({ skipped }: ParsedFile) => skipped.map(({ line, reason }) => `${line}: ${reason}`);

type Cell = string | number | { date: number } | null;

/** A minimal .xlsx. `top` is the number of each sheet's first row. */
export function workbook(sheets: Record<string, Cell[][]>, top = 1) {
  const escaped = (text: string) => text.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const cell = (value: Cell, place: string) => {
    if (value === null) return '';
    if (typeof value === 'string')
      return `<c r="${place}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
    return typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" s="1"><v>${value.date}</v></c>`;
  };
  const row = (cells: Cell[], at: number) =>
    `<row r="${top + at}">${cells.map((value, column) => cell(value, `${String.fromCharCode(65 + column)}${top + at}`)).join('')}</row>`;
  const names = Object.keys(sheets);
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="s${at}" Type="${relations}/worksheet" Target="worksheets/${at}.xml"/>`).join('')}<Relationship Id="t" Type="${relations}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}
