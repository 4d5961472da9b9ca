import fc from 'fast-check';
import { expect, it } from 'vitest';
import { read, reasons } from './files.js';
import { ONTOLOGY } from './sample-ontology.js';

const NOTHING = {
  exactSynonyms: [],
  otherSynonyms: [],
  xrefs: [],
  altIds: [],
  parents: [],
  obsolete: false,
  replacedBy: [],
};

const ontology = (parents: number[][]) =>
  parents
    .map(
      (own, at) =>
        `[Term]\nid: DOID:${at}\nname: t${at}\n${own.map((parent) => `is_a: DOID:${parent}\n`).join('')}`,
    )
    .join('\n');

it('reads terms, and leaves out those of other ontologies', async () => {
  const file = await read(ONTOLOGY.replaceAll('\n', '\r\n'));
  expect(file.dictionary).toEqual({
    type: 'ontology',
    release: '2020-01-02',
    terms: [
      { ...NOTHING, id: 'DOID:4', name: 'disease' },
      {
        ...NOTHING,
        id: 'DOID:2',
        name: "Sjögren's eye",
        definition: 'Called "dry"! By some.',
        exactSynonyms: ['sicca'],
        otherSynonyms: ['dry eye'],
        xrefs: ['MESH:D000001', 'UMLS:C0000001'],
        altIds: ['DOID:20'],
        parents: ['DOID:4'],
      },
      { ...NOTHING, id: 'DOID:3', name: 'old eye', obsolete: true, replacedBy: ['DOID:2'] },
    ],
  });
  expect([file.rows, reasons(file), file.provenance.version]).toEqual([
    4,
    ['26: not a Disease Ontology term'],
    '2020-01-02',
  ]);
});

it.each([
  ['a cycle', ontology([[], [0, 2], [1]]), 'cycle: DOID:1 is_a DOID:2 is_a DOID:1'],
  ['a term that is its own parent', ontology([[0]]), 'cycle: DOID:0 is_a DOID:0'],
  [
    'a parent that is missing',
    ontology([[], [7]]),
    'line 5: DOID:1 is_a DOID:7, which the file does not define',
  ],
  ['a term defined twice', ontology([[]]).repeat(2), 'line 4: DOID:0 is defined twice'],
  [
    'a cut in a definition',
    ONTOLOGY.slice(0, ONTOLOGY.indexOf('By some')),
    'line 12: the text of "def" lacks a quotation mark',
  ],
  ['a cut before a name', ONTOLOGY.slice(0, ONTOLOGY.indexOf('name: Sj')), 'line 8: a term has no name'],
  ['a header alone', 'format-version: 1.2\n', 'no rows of data'],
  [
    'another ontology',
    `ontology: hp\n\n${ontology([[], [0]]).replaceAll('DOID', 'HP')}`,
    'another ontology ("hp")',
  ],
])('refuses %s', async (_, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

it('takes a hierarchy of any depth', async () => {
  const chain = Array.from({ length: 30_000 }, (_, at) => (at < 29_999 ? [at + 1] : []));
  expect((await read(ontology(chain))).rows).toBe(30_000);
});

it('finds a cycle exactly when peeling off roots leaves something', async () => {
  const graphs = fc
    .integer({ min: 1, max: 7 })
    .chain((size) =>
      fc.array(fc.uniqueArray(fc.nat(size - 1), { maxLength: 2 }), { minLength: size, maxLength: size }),
    );
  await fc.assert(
    fc.asyncProperty(graphs, async (parents) => {
      let peeled = parents.map(() => false);
      for (let round = 0; round < parents.length; round++)
        peeled = parents.map((own) => own.every((parent) => peeled[parent]));
      if (peeled.every(Boolean)) expect((await read(ontology(parents))).rows).toBe(parents.length);
      else await expect(read(ontology(parents))).rejects.toThrow('cycle');
    }),
    { seed: 1, numRuns: 200 },
  );
});
