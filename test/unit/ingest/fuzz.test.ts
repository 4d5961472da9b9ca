import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NosographError } from '../../../src/domain/nosograph-error.js';
import { delimited, read, workbook } from './files.js';
import { ONTOLOGY } from './sample-ontology.js';
import { SAMPLES } from './samples.js';

/** Set FUZZ_SCALE for a longer search. */
const scale = Number(process.env.FUZZ_SCALE ?? 1);
const runs = (count: number) => ({ seed: 7, numRuns: count * scale });

const PIECES = [
  '',
  '"',
  '\n',
  '\r',
  '\t',
  ',',
  ';',
  '|',
  '#',
  '\\',
  '!',
  ':',
  ' ',
  '-1',
  '1e999',
  'NA',
  '\0',
  'é',
  '[Term]\n',
  'is_a: DOID:2\n',
  '__proto__',
];
const edits = fc.array(
  fc.record({ at: fc.nat(5000), remove: fc.nat(12), insert: fc.constantFrom(...PIECES) }),
  { minLength: 1, maxLength: 5 },
);

function damaged(original: Uint8Array, changes: { at: number; remove: number; insert: string }[]) {
  return changes.reduce((bytes, { at, remove, insert }) => {
    const start = at % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, start), Buffer.from(insert), bytes.subarray(start + remove)]);
  }, original);
}

/** Whatever the bytes, there is either an error meant for the user or an account of every row. */
async function expectSound(bytes: Uint8Array) {
  const file = await read(bytes).catch((error) =>
    error instanceof NosographError ? undefined : Promise.reject(error),
  );
  if (!file) return;
  const { claims, edges, dictionary, lines, skipped, rows } = file;
  const kept = dictionary ? Object.values(dictionary).find(Array.isArray)!.length : new Set(lines).size;
  expect(kept + skipped.length).toBe(rows);
  expect(lines).toHaveLength(edges?.weights.length ?? claims.length);
  const mentions = edges?.mentions ?? claims.flatMap(({ subject, object }) => [subject, object]);
  expect(mentions.filter(({ name, ids }) => !name && ids.length === 0)).toEqual([]);
  expect(edges?.weights.every((weight) => weight > 0 && weight < Infinity) ?? true).toBe(true);
}

const rowsOf = (text: string) => text.split('\n').map((line) => line.split('\t'));

it.each([
  [
    'tables',
    SAMPLES.flatMap(({ text }) => [text, delimited(rowsOf(text), ',')]).map((text) => Buffer.from(text)),
    800,
  ],
  ['ontologies', [Buffer.from(ONTOLOGY)], 400],
  ['archives', [gzipSync(SAMPLES[0].text), workbook({ S: rowsOf(SAMPLES[0].text) })], 150],
])('survives damaged %s', async (_, originals, count) => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...originals), edits, (original, changes) =>
      expectSound(damaged(original, changes)),
    ),
    runs(count),
  );
});

it('gives back any text that was written as a cell', async () => {
  const text = fc
    .string({ unit: fc.constantFrom('a', 'β', '"', ',', ';', '|', '\t', '\n', ' ', '#'), maxLength: 12 })
    .map((middle) => `x${middle}x`);
  await fc.assert(
    fc.asyncProperty(
      fc.array(text, { minLength: 1, maxLength: 5 }),
      fc.constantFrom(',', ';', '\t'),
      fc.nat(2),
      async (sentences, delimiter, place) => {
        // In TSV, a cell with both tabs and line breaks can look just like two rows with stray quotes.
        fc.pre(
          delimiter !== '\t' ||
            !sentences.some((sentence) => sentence.includes('\n') && sentence.includes('\t')),
        );
        const rows = [
          ['gene', 'disease'].toSpliced(place, 0, 'sentence'),
          ...sentences.map((sentence) => ['A1', 'gout'].toSpliced(place, 0, sentence)),
        ];
        const { claims } = await read(delimited(rows, delimiter));
        expect(claims.map(({ sentence }) => sentence)).toEqual(sentences);
      },
    ),
    runs(300),
  );
});
