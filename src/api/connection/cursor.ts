import { NosographError } from '../../domain/nosograph-error.js';

/** A place in a list, at the version and run that the list was made from: later writes cannot shift it. */
export interface Cursor {
  version: number;
  /** 0 before the first run. */
  run: number;
  /** The number of rows up to and including this one. */
  offset: number;
}

export function encodeCursor({ version, run, offset }: Cursor): string {
  return Buffer.from(`${version}.${run}.${offset}`).toString('base64url');
}

export function decodeCursor(text: string): Cursor {
  const match = /^(\d{1,12})\.(\d{1,12})\.(\d{1,12})$/.exec(Buffer.from(text, 'base64url').toString());
  const cursor = match && { version: Number(match[1]), run: Number(match[2]), offset: Number(match[3]) };
  if (cursor && encodeCursor(cursor) === text) return cursor;
  throw new NosographError(
    'BAD_CURSOR',
    '`after` is not a cursor. Pass the `pageInfo.endCursor` of an earlier page.',
  );
}
