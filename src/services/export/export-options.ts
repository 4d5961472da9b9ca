import { z } from 'zod';
import { LINK_TYPES } from '../../domain/link-type.js';
import { NosographError } from '../../domain/nosograph-error.js';
import { MEASURES } from '../../science/similarity/measures.js';

const oneOf = <Name extends string>(names: readonly Name[]): z.ZodType<Name, string> =>
  z.string().toUpperCase().pipe(z.enum(names));

const OPTIONS = z
  .object({
    types: z
      .string()
      .transform((text) => text.split(','))
      .pipe(z.array(oneOf(LINK_TYPES))),
    kind: oneOf(['LNCRNA', 'MIRNA', 'GENE']),
    method: z.string(),
    measure: oneOf(MEASURES.map(({ name }) => name)),
    disease: z.string(),
    top: z
      .string()
      .regex(/^(all|[1-9]\d*)$/, 'expected a whole number above 0, or "all"')
      .transform((text) => (text === 'all' ? Infinity : Number(text))),
    percent: z.coerce.number().positive().max(10),
  })
  .partial();

export type ExportOptions = z.infer<typeof OPTIONS>;

/** Reads flags and query strings alike. An option that would be ignored is refused, as it looks like a filter. */
export function readExportOptions(given: object, taken: readonly (keyof ExportOptions)[]): ExportOptions {
  const unknown = Object.keys(given).find((name) => !taken.some((one) => one === name));
  if (unknown !== undefined) {
    const message = `This export has no option "${unknown.slice(0, 50)}". It takes: ${taken.join(', ')}.`;
    throw new NosographError('BAD_USER_INPUT', message);
  }
  const { data, error } = OPTIONS.safeParse(given);
  if (data) return data;
  const problems = error.issues.map(({ path, message }) => `${String(path[0])} (${message})`);
  throw new NosographError('BAD_USER_INPUT', `Correct ${problems.join(', ')}.`);
}
