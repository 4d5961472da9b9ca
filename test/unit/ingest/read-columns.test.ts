import { expect, it } from 'vitest';
import { readColumns } from '../../../src/ingest/read-columns.js';
import { save } from './files.js';

it('reads named columns of any table', async () => {
  const path = save('Pairs\nDisease 2;note;Disease 1\nacne;;gout\n');
  expect(await readColumns(path, { a: 'disease_a|disease 1', b: 'disease_b|disease 2' })).toEqual([
    { a: 'gout', b: 'acne' },
  ]);
  await expect(readColumns(path, { a: 'left', b: 'right' })).rejects.toThrow('columns "left", "right"');
});
