import type { NosographError } from '../../domain/nosograph-error.js';
import { overLimit } from './limits.js';
import type { Limits } from './limits.js';

/** Bounds the variables as they were sent, before anything else reads them. */
export function checkValues(value: unknown, limits: Limits, depth = 0): void {
  if (typeof value === 'string') return checkTextLength(value, limits);
  if (typeof value !== 'object' || value === null) return;
  if (depth > limits.maxDepth) throw tooDeep(limits);
  const items = Array.isArray(value) ? value : [...Object.keys(value), ...Object.values(value)];
  checkListLength(items, limits);
  for (const item of items) checkValues(item, limits, depth + 1);
}

export function checkTextLength({ length }: string, limits: Limits): void {
  if (length > limits.maxTextLength)
    throw overLimit(limits, 'maxTextLength', `A text has ${length} characters.`);
}

export function checkListLength({ length }: readonly unknown[], limits: Limits): void {
  if (length > limits.maxListLength)
    throw overLimit(limits, 'maxListLength', `A list has ${length} items. Send it in parts.`);
}

export function tooDeep(limits: Limits): NosographError {
  return overLimit(limits, 'maxDepth', 'The operation is nested too deeply.');
}
