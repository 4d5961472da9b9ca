import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { NosographError } from '../../domain/nosograph-error.js';
import { badFile } from '../bad-file.js';
import { LIMITS, overLimit } from '../limits.js';

/** The files of a zip archive. Sizes are checked as declared, and yauzl holds each file to its declaration. */
export async function unzip(bytes: Buffer): Promise<Map<string, Buffer>> {
  try {
    const archive = await yauzl.fromBufferPromise(bytes);
    const entries: yauzl.Entry[] = [];
    let size = 0;
    for await (const entry of archive.eachEntry()) {
      if ((size += entry.uncompressedSize) > LIMITS.bytes) throw overLimit('bytes');
      if (!/\/$|^__MACOSX\//.test(entry.fileName)) entries.push(entry);
    }
    const files = new Map<string, Buffer>();
    for (const entry of entries) {
      const content = await buffer(await archive.openReadStreamPromise(entry));
      if (crc32(content) !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
      files.set(entry.fileName, content);
    }
    return files;
  } catch (error) {
    if (error instanceof NosographError) throw error;
    throw badFile(
      `the workbook or zip archive is truncated or damaged (${(error as Error).message}). Download or save it again.`,
    );
  }
}
