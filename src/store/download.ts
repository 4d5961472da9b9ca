import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import pRetry, { AbortError } from 'p-retry';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { NosographError } from '../domain/nosograph-error.js';
import { sha256OfFile } from './sha256-of-file.js';
import { unwritableFolder } from './unwritable-folder.js';

export interface Download {
  url: string;
  sha256: string;
  destination: string;
  /** Told the bytes received so far; a retry counts from zero again. */
  onBytes?: (received: number) => void;
  attempts?: number;
  signal?: AbortSignal;
}

const STALL_MILLISECONDS = 60_000;

// Node's own fetch ignores HTTPS_PROXY, which is the only way out of many institutes.
const dispatcher = new EnvHttpProxyAgent({
  headersTimeout: STALL_MILLISECONDS,
  bodyTimeout: STALL_MILLISECONDS,
});

/** Afterwards `destination` has the given sum. It is never left partly written, nor fetched if already right. */
export async function download(request: Download): Promise<void> {
  const { url, sha256, destination, attempts = 4, signal } = request;
  if (existsSync(destination) && (await sha256OfFile(destination)) === sha256) return;
  const folder = dirname(destination);
  await mkdir(folder, { recursive: true }).catch((error) => Promise.reject(unwritableFolder(folder, error)));

  const partial = `${destination}.${randomUUID()}.part`;
  try {
    await pRetry(() => fetchInto(partial, request), { retries: attempts - 1, minTimeout: 250, signal });
    await rename(partial, destination);
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof NosographError) throw cause;
    const { message } = ((cause as Error).cause ?? cause) as Error;
    throw new NosographError('DOWNLOAD_FAILED', `Could not download ${url}: ${message}.`, { url }, { cause });
  } finally {
    await rm(partial, { force: true });
  }
}

async function fetchInto(path: string, { url, sha256, onBytes, signal }: Download): Promise<void> {
  const { ok, status, body } = await fetch(url, { dispatcher, signal });
  if (!ok || !body) {
    await body?.cancel();
    const refusal = new Error(`the server answered HTTP ${status}`);
    throw status >= 500 || status === 408 || status === 429 ? refusal : new AbortError(refusal);
  }

  const hash = createHash('sha256');
  let received = 0;
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      hash.update(chunk);
      received += chunk.length;
      onBytes?.(received);
      yield chunk;
    }
  }
  await pipeline(counted(body), createWriteStream(path)).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new AbortError(unwritableFolder(dirname(path), error)) : error;
  });
  const found = hash.digest('hex');
  if (found !== sha256) throw new Error(`it arrived damaged (SHA-256 ${found}, expected ${sha256})`);
}
