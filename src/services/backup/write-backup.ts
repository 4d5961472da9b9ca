import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { EdgeList } from '../../domain/claim.js';
import type { Dictionary } from '../../domain/dictionary.js';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Progress } from '../../domain/progress.js';
import { RELEASE } from '../../domain/release.js';
import { readBlob } from '../../store/blobs.js';
import { readClaims, readClaimsById } from '../../store/read-graph.js';
import type { Nosograph } from '../nosograph.js';
import type { View } from '../view.js';
import { BACKUP_VERSION } from './backup-record.js';
import type { BackupRecord } from './backup-record.js';

const CLAIMS_A_READ = 5000;

/** One published version, whole, while others go on writing. Links and scores follow from it, and are left out. */
export async function writeBackup(
  app: Nosograph,
  path: string,
  overwrite: boolean,
  progress: Progress,
): Promise<View> {
  if (!overwrite && existsSync(path)) {
    throw new NosographError('BAD_USER_INPUT', `${path} exists. Choose another name, or add --force.`);
  }
  if (!existsSync(dirname(path)))
    throw new NosographError('BAD_USER_INPUT', `There is no folder ${dirname(path)}.`);
  const view = await app.view();
  async function* lines(): AsyncGenerator<string> {
    const header = {
      format: 'nosograph-backup',
      version: BACKUP_VERSION,
      release: RELEASE,
      createdAt: new Date(),
    };
    yield `${JSON.stringify(header)}\n`;
    let count = 0;
    for await (const batch of records(view, progress)) {
      count += batch.length;
      yield batch.map((record) => `${JSON.stringify(record)}\n`).join('');
    }
    yield `${JSON.stringify({ record: 'end', records: count })}\n`;
  }
  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { flush: true }));
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
  return view;
}

async function* records({ graph, run }: View, progress: Progress): AsyncGenerator<BackupRecord[]> {
  const { executor, manifest, version } = graph;
  progress('Reading the sources');
  for (const {
    name,
    version,
    terms,
    homepage,
    redistributable,
    demo,
    updatedAt,
    files,
  } of manifest.sources) {
    yield [{ record: 'source', name, version, terms, homepage, redistributable, demo, updatedAt }];
    for (const file of files) {
      const dictionary = file.dictionary ? await readBlob<Dictionary>(executor, file.dictionary) : undefined;
      const list = file.edges ? await readBlob<EdgeList>(executor, file.edges) : undefined;
      const edges = list && {
        ...list,
        subjects: [...list.subjects],
        objects: [...list.objects],
        weights: [...list.weights],
      };
      yield [{ record: 'file', source: name, ...file, dictionary, edges }];
    }
  }
  const ids = (await readClaims(executor, version)).map((claim) => claim.id).sort();
  const expected = manifest.sources.reduce((sum, source) => sum + source.claims, 0);
  let written = 0;
  for (let start = 0; start < ids.length; start += CLAIMS_A_READ) {
    const claims = await readClaimsById(executor, version, ids.slice(start, start + CLAIMS_A_READ));
    progress('Writing the claims', (written += claims.size), expected);
    yield [...claims.values()].map((claim) => ({ record: 'claim', ...claim }));
  }
  if (written !== expected) {
    const message =
      'Claims were swept while the backup read them. Try again, or raise NOSOGRAPH_GRACE_SECONDS.';
    throw new NosographError('STORE_BUSY', message);
  }
  if (run) yield [{ record: 'parameters', ...run.parameters }];
}
