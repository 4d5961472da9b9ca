import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNames } from '../../../src/web/list/read-names.js';

test.for([
  ['lines', 'H19\r\nMEG3\n\nH19\n', ['H19', 'MEG3']],
  ['a sentence of names', 'H19, MEG3; hsa-miR-21-5p  XIST', ['H19', 'MEG3', 'hsa-miR-21-5p', 'XIST']],
  ['commas over several lines', 'H19,MEG3\nXIST,7157', ['H19', 'MEG3', 'XIST', '7157']],
  ['quoted names', `"H19", 'MEG3'`, ['H19', 'MEG3']],
  ['one pasted row', 'H19\tMEG3', ['H19', 'MEG3']],
  ['pasted columns', 'H19\tup\nMEG3\tdown', ['H19', 'MEG3']],
  ['a results file', '"","log2FC","p"\n"H19",1.5,1e-8\n"MEG3",-2.25,0.01\n', ['H19', 'MEG3']],
  ['a file with decimal commas', 'H19;1,5;x\nMEG3;-2,25;y', ['H19', 'MEG3']],
  ['nothing', ' \n', []],
])('reads %s', ([, text, names]) => expect(readNames(text, false)).toEqual(names));

test('reads the chosen column of a table', () => {
  expect(readNames('1\tH19\n2\tMEG3\n3', false, 1)).toEqual(['H19', 'MEG3']);
});

test("keeps the spaces and commas of diseases' names", () => {
  const names = ['Carcinoma, Hepatocellular', "Crohn's disease", 'Diabetes Mellitus, Type 2'];
  expect(readNames(names.join('\n'), true)).toEqual(names);
});

test('symbols come back as they were, whatever parts them', () => {
  const symbols = fc.uniqueArray(fc.stringMatching(/^[A-Za-z][\w.:-]{0,12}$/));
  const separator = fc.constantFrom('\n', '\r\n', ', ', ';', ' ', '\t');
  const property = fc.property(symbols, separator, (names, between) => {
    expect(readNames(names.join(between), false)).toEqual(names);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
