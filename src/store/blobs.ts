import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { deflate, inflate } from 'node:zlib';
import { Encoder } from 'cbor-x';
import { sweptMeanwhile } from '../domain/nosograph-error.js';
import type { Executor } from './executor.js';
import type { Lease } from './lease.js';

/** The lease whose holder writes and sweeps a blob is the first part of its key. */
export type BlobOwner = 'write' | 'score';

// Parts are base64 text because the driver copies byte arrays one byte at a time.
const PART_BYTES = 768 * 1024;

const cbor = new Encoder({ useRecords: false, mapsAsObjects: true, variableMapSize: true });

/** Plain data with typed arrays, encoded and ready to store. */
export interface Blob {
  key: string;
  bytes: Uint8Array;
}

export function contentHash(value: unknown): string {
  return hash(cbor.encode(value));
}

/** Unless it is given a name, a blob is named by its content, and equal ones are stored once. */
export function encodeBlob(owner: BlobOwner, value: unknown, name?: string): Blob {
  const bytes = cbor.encode(value);
  return { key: `${owner}/${name ?? hash(bytes)}`, bytes };
}

export function decodeBlob<T>(bytes: Uint8Array): T {
  return cbor.decode(bytes) as T;
}

export async function hasBlob(executor: Executor, key: string): Promise<boolean> {
  const [{ whole }] = await executor.read<{ whole: boolean | null }>('blob/is-whole', { key });
  return whole === true;
}

export async function writeBlob(lease: Lease, { key, bytes }: Blob): Promise<void> {
  if (await hasBlob(lease.executor, key)) return;
  await lease.drain('blob/delete', { key });
  const parts = Math.ceil(bytes.length / PART_BYTES);
  const pack = (part: number): Promise<Buffer> =>
    promisify(deflate)(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES), { level: 1 });
  for (let part = 0, packed = pack(0); part < parts; part++) {
    const base64 = (await packed).toString('base64');
    packed = pack(part + 1);
    await lease.write('blob/add-part', { key, part, parts, base64 });
  }
}

export async function readBlobBytes(executor: Executor, key: string): Promise<Uint8Array> {
  const rows = await executor.load<{ part: number; parts: number; base64: string }>('blob/parts', { key });
  if (rows.length !== rows[0]?.parts) {
    throw sweptMeanwhile();
  }
  rows.sort((a, b) => a.part - b.part);
  return Buffer.concat(
    await Promise.all(rows.map((row) => promisify(inflate)(Buffer.from(row.base64, 'base64')))),
  );
}

export async function readBlob<T>(executor: Executor, key: string): Promise<T> {
  return decodeBlob<T>(await readBlobBytes(executor, key));
}

export async function sweepBlobs(lease: Lease, owner: BlobOwner, keep: ReadonlySet<string>): Promise<void> {
  for (const { key } of await lease.executor.read<{ key: string }>('blob/keys', { prefix: `${owner}/` })) {
    if (!keep.has(key)) await lease.drain('blob/delete', { key });
  }
}

function hash(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 32);
}
