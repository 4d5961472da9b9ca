import { NosographError } from '../domain/nosograph-error.js';

export function checkRange(argument: string, value: number, least: number, most: number): void {
  if (value < least) throw new NosographError('BAD_USER_INPUT', `\`${argument}\` is at least ${least}.`);
  if (value > most)
    throw new NosographError('LIMIT_EXCEEDED', `\`${argument}\` is at most ${most}.`, { limit: most });
}

export function checkLength(argument: string, list: readonly unknown[], most: number): void {
  if (list.length <= most) return;
  const message = `\`${argument}\` takes at most ${most} items, and has ${list.length}. Shorten it.`;
  throw new NosographError('LIMIT_EXCEEDED', message, { limit: most });
}
