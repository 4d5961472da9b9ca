import { readFileSync } from 'node:fs';
import { print } from '@0no-co/graphql.web';
import { buildSchema, parse, validate } from 'graphql';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../../src/domain/package-file.js';
import { retarget, ROOT_FIELDS } from '../../../src/web/client/retarget.js';
import { LINK_EVIDENCE } from '../../../src/web/evidence/queries.js';
import { INHERITED_LINKS, LINKS } from '../../../src/web/links/queries.js';
import { isFromSubject, RELATIONS } from '../../../src/web/links/relations.js';
import { MOLECULE } from '../../../src/web/molecule/queries.js';
import { PREDICTED_DISEASES } from '../../../src/web/prediction/queries.js';
import { SIMILAR_RNAS } from '../../../src/web/similarity/queries.js';

const schema = buildSchema(readFileSync(packageFile('schema/schema.graphql'), 'utf8'));
const errorsOf = (document) => validate(schema, parse(print(document))).map(({ message }) => message);

const operations = Object.values(import.meta.glob('../../../src/web/**/queries.ts', { eager: true }))
  .flatMap((module) => Object.entries(module))
  .filter(([, document]) => document.definitions[0].kind === 'OperationDefinition');

describe("the explorer's operations fit the published schema", () => {
  test.for(operations)('%s', ([, document]) => expect(errorsOf(document)).toEqual([]));

  test.for(RELATIONS)('$from.$field', (relation) => {
    const fields = { entity: ROOT_FIELDS[relation.from], links: relation.field };
    const documents = [
      LINKS,
      relation.from === 'DISEASE' && INHERITED_LINKS,
      isFromSubject(relation) && LINK_EVIDENCE,
    ];
    expect(documents.filter(Boolean).flatMap((document) => errorsOf(retarget(document, fields)))).toEqual([]);
  });

  test.for([
    ['miRna', [MOLECULE, PREDICTED_DISEASES, SIMILAR_RNAS]],
    ['gene', [MOLECULE, PREDICTED_DISEASES]],
    ['drug', [MOLECULE]],
  ])('pointed at a %s', ([entity, documents]) => {
    expect(documents.flatMap((document) => errorsOf(retarget(document, { entity })))).toEqual([]);
  });

  test('and not where a kind lacks the field', () => {
    expect(errorsOf(retarget(SIMILAR_RNAS, { entity: 'drug' }))).toEqual([
      expect.stringContaining('similarRnas'),
    ]);
  });
});
