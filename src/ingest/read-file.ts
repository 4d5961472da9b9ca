import { basename } from 'node:path';
import { NosographError } from '../domain/nosograph-error.js';
import type { ParsedFile, SkippedRow } from '../domain/parsed-file.js';
import { badFile, namingFile, quoted } from './bad-file.js';
import { MATRIX } from './formats/matrix.js';
import { TABLE_FORMATS, TEXT_FORMATS } from './formats/registry.js';
import { readInput } from './input/read-input.js';
import { recognise } from './recognise.js';
import { Tally } from './tally.js';

/** The text of the flags `--format`, `--columns` and `--sheet`. */
export interface ReadOptions {
  format?: string;
  columns?: string;
  sheet?: string;
}

export const FORMAT_NAMES = [...[...TEXT_FORMATS, ...TABLE_FORMATS].map(({ name }) => name), MATRIX].sort();

/** Reads a file into claims, an edge list or a dictionary, and accounts for every row. */
export async function readFile(path: string, options: ReadOptions = {}): Promise<ParsedFile> {
  const format = options.format?.toLowerCase();
  if (format && !FORMAT_NAMES.includes(format))
    throw new NosographError(
      'BAD_USER_INPUT',
      `There is no format ${quoted(format)}. --format takes ${FORMAT_NAMES.join(', ')}.`,
    );

  return namingFile(path, async () => {
    const input = await readInput(path);
    const { name, source, read } = recognise(input, { ...options, format });
    const tally = new Tally();
    const { version, ...content } = read(tally);
    const { rows, skipped, warnings } = tally;
    if (skipped.length === rows) throw nothingUsable(name, skipped);

    const provenance = {
      ...(source ?? { name: stem(path), redistributable: false }),
      ...(version && { version }),
    };
    return {
      file: path,
      format: name,
      checksum: input.checksum,
      provenance,
      rows,
      skipped,
      warnings,
      claims: [],
      lines: [],
      ...content,
    };
  });
}

function stem(path: string): string {
  return basename(path).replace(/(?<=.)(\.[a-z]{2,4})?(\.gz|\.zip)?$/i, '');
}

function nothingUsable(format: string, skipped: SkippedRow[]): NosographError {
  if (skipped.length === 0) return badFile(`the file (${format}) has no rows of data. It may be truncated.`);
  const counts = new Map<string, number>();
  for (const { reason } of skipped) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const reasons = [...counts].map(([reason, count]) => `${reason}: ${count}`).join('; ');
  return badFile(`read as ${format}, the file has no usable row (${reasons}).`, skipped[0].line);
}
