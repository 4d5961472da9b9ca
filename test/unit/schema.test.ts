import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { isEnumType, isIntrospectionType, isSpecifiedScalarType } from 'graphql';
import { describe, expect, it } from 'vitest';
import { decodeCursor, encodeCursor } from '../../src/api/connection/cursor.js';
import { createSchema, schemaText } from '../../src/api/schema.js';
import { packageFile } from '../../src/domain/package-file.js';

const types = Object.values(createSchema().getTypeMap()).filter(
  (type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type),
);
const membersOf = (type) => (isEnumType(type) ? type.getValues() : Object.values(type.getFields?.() ?? {}));

describe('the schema', () => {
  it('is the one in schema/, which `npm run schema` writes', () => {
    expect(readFileSync(packageFile('schema/schema.graphql'), 'utf8')).toBe(schemaText());
  });

  it('describes every type, field, argument and value', () => {
    const all = types.flatMap((type) => [
      [type.name, type],
      ...membersOf(type).flatMap((member) =>
        [member, ...(member.args ?? [])].map((one) => [`${type.name}.${member.name} ${one.name}`, one]),
      ),
    ]);
    expect(all.filter(([, one]) => !one.description).map(([name]) => name)).toEqual([]);
  });

  it('gives an id to true entities only, since client caches merge what shares one', () => {
    const withId = types.filter((type) => membersOf(type).some((member) => member.name === 'id'));
    expect(
      withId
        .map((type) => type.name)
        .sort()
        .join(' '),
    ).toBe('BiologicalProcess Claim Disease Drug Entity Gene LncRna MiRna Term');
  });
});

describe('a cursor', () => {
  const count = fc.nat(10 ** 9);

  it('reads back as it was written', () => {
    const cursors = fc.record({ version: count, run: count, offset: count }, { noNullPrototype: true });
    fc.assert(
      fc.property(cursors, (cursor) => void expect(decodeCursor(encodeCursor(cursor))).toEqual(cursor)),
      { seed: 1 },
    );
  });

  it('is refused with a code, or is one that we would write, whatever the text', () => {
    const nearMisses = fc
      .stringMatching(/^[-\d.e ]{0,30}$/)
      .map((text) => Buffer.from(text).toString('base64url'));
    const outcome = (text) => {
      try {
        return encodeCursor(decodeCursor(text));
      } catch (error) {
        return error.code;
      }
    };
    const texts = fc.oneof(fc.string({ unit: 'binary' }), nearMisses);
    fc.assert(
      fc.property(texts, (text) => void expect([text, 'BAD_CURSOR']).toContain(outcome(text))),
      { seed: 1, numRuns: 2000 },
    );
  });
});
