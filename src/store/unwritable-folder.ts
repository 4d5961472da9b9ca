import { NosographError } from '../domain/nosograph-error.js';

/** `setting` is the one that moves the folder elsewhere. */
export function unwritableFolder(
  folder: string,
  cause: NodeJS.ErrnoException,
  setting = 'NOSOGRAPH_CACHE',
): NosographError {
  const fix = cause.code === 'ENOSPC' ? 'Free some disk space' : 'Make it a writable folder';
  const message = `Cannot write to ${folder} (${cause.code}). ${fix}, or set ${setting} to another folder.`;
  return new NosographError('BAD_CONFIGURATION', message, { folder }, { cause });
}
