import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { badFile } from '../bad-file.js';
import { LIMITS, overLimit } from '../limits.js';
import type { Grid } from '../table/grid.js';
import { readWorkbook } from './read-workbook.js';
import { unzip } from './unzip.js';

export type Unpacked = { text: string; sheets?: never } | { sheets: Grid[]; text?: never };

const GZIP = 0x1f8b;
const ZIP = 0x504b;
const OLD_EXCEL = 0xd0cf;

/** A file's checksum, and its text or sheets with any compression undone. */
export async function readInput(path: string): Promise<Unpacked & { checksum: string }> {
  const bytes = await readBytes(path);
  const unpacked = await unpack(magic(bytes) === GZIP ? gunzip(bytes) : bytes);
  return { ...unpacked, checksum: createHash('sha256').update(bytes).digest('hex') };
}

const magic = (bytes: Buffer): number => (bytes.length < 2 ? 0 : bytes.readUInt16BE());

async function readBytes(path: string): Promise<Buffer> {
  const unreadable = ({ code, message }: NodeJS.ErrnoException): never => {
    if (code === 'ENOENT') throw badFile('there is no such file.');
    throw badFile(
      code === 'EISDIR' ? 'this is a folder. Name the files in it.' : `cannot be read (${message}).`,
    );
  };
  if ((await stat(path).catch(unreadable)).size > LIMITS.bytes) throw overLimit('bytes');
  // A pipe has no size, so the read itself is bounded too.
  const bytes = await buffer(createReadStream(path, { end: LIMITS.bytes, highWaterMark: 2 ** 20 })).catch(
    unreadable,
  );
  if (bytes.length > LIMITS.bytes) throw overLimit('bytes');
  return bytes;
}

function gunzip(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.bytes, chunkSize: 2 ** 20 });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') throw overLimit('bytes');
    throw badFile(`the gzip data is truncated or damaged (${message}). Download or copy the file again.`);
  }
}

async function unpack(bytes: Buffer): Promise<Unpacked> {
  if (magic(bytes) === OLD_EXCEL)
    throw badFile('this is an old (.xls) or password-protected workbook. Save it as plain .xlsx or as CSV.');
  // A text may well open with "PK"; an archive goes on with a control character.
  if (magic(bytes) !== ZIP || !(bytes[2] < 9)) return { text: decode(bytes) };

  const entries = await unzip(bytes);
  if (entries.has('xl/workbook.xml')) return { sheets: await readWorkbook(bytes, entries) };
  if (entries.size === 1) return { text: decode([...entries.values()][0]) };
  throw badFile(
    `this zip archive holds ${entries.size} files and is no .xlsx workbook. Unpack it, or save it as .xlsx.`,
  );
}

const BINARY_PROBE = 1024;

function decode(bytes: Buffer): string {
  const text = legacyHookDecode(bytes as Buffer<ArrayBuffer>, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  // Not any zero byte: LncRNADisease has some in a sentence. A crashed copy ends in them.
  if (text.slice(0, BINARY_PROBE).includes('\0') || text.endsWith('\0')) {
    throw badFile('this is a binary file. Save it as UTF-8 text or as .xlsx.');
  }
  if (!/\S/.test(text)) throw badFile('the file is empty.');
  checkLines(text, text.includes('\n') ? '\n' : '\r');
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

function checkLines(text: string, newline: string): void {
  for (let start = 0, lines = 1; start < text.length; lines++) {
    const end = text.indexOf(newline, start) + 1 || text.length;
    if (lines > LIMITS.lines) throw overLimit('lines');
    if (end - start > LIMITS['characters in a line']) throw overLimit('characters in a line');
    start = end;
  }
}
