import { z } from 'zod';
import { DIRECTIONS, EFFECTS } from '../../domain/claim.js';
import type { Dictionary } from '../../domain/dictionary.js';
import { CLAIM_TYPES } from '../../domain/link-type.js';

/** docs/backup.md describes the format. Every later release must read version 1. */
export const BACKUP_VERSION = 1;

const text = z.string();
const count = z.int().nonnegative();
const mention = z.object({ name: text, ids: z.array(text) });

export const BackupHeader = z.object({ format: z.literal('nosograph-backup'), version: z.int() });

/** One line of a backup after its header. */
export const BackupRecord = z.discriminatedUnion('record', [
  z.object({
    record: z.literal('source'),
    name: text,
    version: text.optional(),
    terms: text.optional(),
    homepage: text.optional(),
    redistributable: z.boolean(),
    demo: z.literal(true).optional(),
    updatedAt: text,
  }),
  z.object({
    record: z.literal('file'),
    source: text,
    name: text,
    format: text,
    checksum: text,
    rows: count,
    flags: text.optional(),
    position: count,
    dictionary: z
      .custom<Dictionary>((value) => z.looseObject({ type: text }).safeParse(value).success)
      .optional(),
    edges: z
      .object({
        type: z.enum(['GENE_GENE', 'GENE_PROCESS']),
        mentions: z.array(mention),
        subjects: z.array(count),
        objects: z.array(count),
        weights: z.array(z.number().nonnegative()),
      })
      .optional(),
  }),
  z.object({
    record: z.literal('claim'),
    id: text,
    source: text,
    type: z.enum(CLAIM_TYPES),
    subject: mention,
    object: mention,
    pmid: count.optional(),
    year: count.optional(),
    direction: z.enum(DIRECTIONS).optional(),
    effect: z.enum(EFFECTS).optional(),
    textMined: z.literal(true).optional(),
    complex: z.literal(true).optional(),
    method: text.optional(),
    action: text.optional(),
    sentence: text.optional(),
  }),
  z.object({
    record: z.literal('parameters'),
    network: text.optional(),
    damping: z.number(),
    restart: z.number(),
  }),
  z.object({ record: z.literal('end'), records: count }),
]);

export type BackupRecord = z.infer<typeof BackupRecord>;
