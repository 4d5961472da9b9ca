import { truncateSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { LIMITS } from '../../../src/ingest/limits.js';
import { readFile } from '../../../src/ingest/read-file.js';
import { folder, read, save, tsv, workbook } from './files.js';

const table = tsv('gene¦disease¦pmid', 'A1¦gout¦20000001', 'B1¦acne¦20000002');
const network = (weight: string) => tsv('gene_a¦gene_b¦weight', 'A1¦B1¦2', `B1¦C1¦${weight}`);
const sheet = workbook({
  S: [
    ['gene', 'disease'],
    ['A1', 'gout'],
  ],
});

it.each([
  ['no bytes', '', ': the file is empty'],
  ['blank lines', ' \n\n', ': the file is empty'],
  ['a header alone', 'gene\tdisease\n', 'no rows of data'],
  ['no usable row', tsv('mirna¦disease', 'mmu-mir-1¦gout'), 'no usable row (not human: 1)'],
  ['an image', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'binary file'],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as plain .xlsx'],
  ['a web page', '<!DOCTYPE html>\n<p>Not found, sorry</p>\n', 'web page'],
  ['a misspelt title', tsv('lncRNA¦desease¦pmid', 'H19¦gout¦1'), '"lncRNA" names one end, but "desease" is'],
  ['a list of names', 'MALAT1\nH19\n', 'two or more columns'],
  ['a text cut in a row', table.slice(0, -12), 'line 3: the file is truncated'],
  ['a text cut in a quoted cell', 'gene,disease\nA1,gout\nB1,"Arthritis', 'line 3: the file is truncated'],
  [
    'a text cut after a quoted comma',
    'gene,disease\nA1,gout\nB1,"Arthritis, Gou',
    'line 3: the file is truncated',
  ],
  ['cut gzip', gzipSync(table).subarray(0, 40), 'gzip data is truncated'],
  ['a cut workbook', sheet.subarray(0, -30), 'truncated or damaged'],
  ['an empty workbook', workbook({ S: [] }), 'workbook is empty'],
  ['an archive of several files', zipSync({ a: Buffer.from(table), b: Buffer.from(table) }), 'holds 2 files'],
  ['an unquoted comma', 'gene,disease\nA1,gout\nB1,Arthritis, Gouty\n', 'line 3: the row has 3 cells'],
  ['decimal commas between commas', 'gene_a,gene_b,weight\nA1,B1,0,5\n', 'line 2: the row has 4 cells'],
  ['a negative weight', network('-0.5'), 'line 3: negative weight -0.5'],
  ['an infinite weight', network('Infinity'), 'line 3: the weight "Infinity" is not a number'],
  ['a comma that may mark thousands', network('1,234'), 'line 3: the comma in the weight "1,234"'],
  [
    'a matrix of other numbers',
    tsv('mirna¦gout¦glioma', ...Array(4).fill('miR-1¦0¦1'), 'miR-2¦0.4¦1'),
    'line 6: the matrix holds "0.4"',
  ],
  [
    'a table of circRNAs',
    tsv('lncrna¦disease', ...Array(20).fill('circA¦gout'), 'cSMARCA5¦gout'),
    'table of circRNAs',
  ],
])('refuses %s', async (_, content, message) => {
  const error = await read(content).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'BAD_FILE', message: expect.stringContaining(message) });
  expect(error.message.startsWith(`${folder}/sample.dat`)).toBe(true);
});

it('refuses a missing file and a folder', async () => {
  await expect(readFile(`${folder}/absent.tsv`)).rejects.toThrow('absent.tsv: there is no such file');
  await expect(readFile(folder)).rejects.toThrow('this is a folder');
});

const tooLarge = (limit: string) => ({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining(limit) });

/** An archive whose directory gives its one file another size. */
function declaring(size: number) {
  const archive = Buffer.from(zipSync({ 'xl/workbook.xml': Buffer.alloc(100_000, 'a') }));
  archive.writeUInt32LE(size, archive.lastIndexOf('PK\x01\x02') + 24);
  return archive;
}

it('refuses what is, or would unpack, past the size limit', async () => {
  const megabyte = gzipSync(Buffer.alloc(2 ** 20, 'a'));
  await expect(read(Buffer.concat(Array(2000).fill(megabyte)))).rejects.toMatchObject(tooLarge('256 MB'));
  await expect(read(declaring(LIMITS.bytes + 1))).rejects.toMatchObject(tooLarge('256 MB'));
  await expect(read(declaring(10))).rejects.toThrow('damaged');

  const sparse = save('');
  truncateSync(sparse, LIMITS.bytes + 1);
  await expect(readFile(sparse)).rejects.toMatchObject(tooLarge('256 MB'));
});

it('refuses small files that would fill the memory', async () => {
  await expect(read(`${table}${'\n'.repeat(LIMITS.lines)}`)).rejects.toMatchObject(
    tooLarge('10,000,000 lines'),
  );
  await expect(read(`${table}${'\t'.repeat(5e6)}`)).rejects.toMatchObject(tooLarge('characters in a line'));
  await expect(read(workbook({ S: [[...Array(25).fill(null), 'x']] }, 1_000_000))).rejects.toMatchObject(
    tooLarge('cells in a sheet'),
  );
  const many = (item: (at: number) => string) => Array.from({ length: 2000 }, (_, at) => item(at)).join('|');
  const product = tsv('gene¦disease¦pmid', `${many((at) => `G${at}`)}¦gout¦${many((at) => `${2e7 + at}`)}`);
  await expect(read(product)).rejects.toMatchObject(tooLarge('2,000,000 claims'));
});

it('takes a table for text although a sentence ends in zero bytes', async () => {
  const rows = Array.from({ length: 200 }, (_, at) => `G${at}¦gout¦words`);
  const { claims } = await read(tsv('gene¦disease¦sentence', ...rows, 'A1¦acne¦cut off\0\0\u0004x'));
  expect(claims.at(-1)?.sentence).toBe('cut off');
});
