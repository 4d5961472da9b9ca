import { join } from 'node:path';
import pLimit from 'p-limit';
import { NosographError } from '../../domain/nosograph-error.js';
import type { Provenance } from '../../domain/parsed-file.js';
import type { Progress } from '../../domain/progress.js';
import { download } from '../../store/download.js';
import { findPublicFiles } from './find-public-files.js';
import { listPublicFiles, type PublicFile } from './list-public-files.js';

export interface Gathering {
  /** A folder to find the files in. Nothing is downloaded then. */
  from?: string;
  cacheDirectory: string;
  progress: Progress;
  /** Asked about each file that cannot be had, one at a time. `cause` names the file and its makers' site. */
  goOnWithout: (file: PublicFile, cause: string) => Promise<boolean>;
  files?: PublicFile[];
}

/** Where a file now lies, or why it does not. */
type Outcome = { path: string; cause?: never } | { cause: string; path?: never };

const DOWNLOADS_AT_ONCE = 4;

/** The public set's files on disk, each verified against its checksum. */
export async function gatherPublicFiles(
  gathering: Gathering,
): Promise<{ path: string; provenance: Provenance }[]> {
  const { from, goOnWithout, files = listPublicFiles() } = gathering;
  const outcomes =
    from === undefined ? await downloadAll(files, gathering) : await findAll(files, from, gathering);
  const code = from === undefined ? 'DOWNLOAD_FAILED' : 'BAD_USER_INPUT';
  if (outcomes.every(({ path }) => !path))
    throw new NosographError(
      code,
      from === undefined
        ? `No file of the public set could be downloaded. ${outcomes[0].cause} Check the connection, or name a folder that holds the files with --from.`
        : `${from} holds no file of the public set. They must be byte for byte those of seed/public.json; read other releases with "nosograph import".`,
    );

  const gathered: { path: string; provenance: Provenance }[] = [];
  for (const [at, file] of files.entries()) {
    const { path, cause } = outcomes[at];
    const { provenance } = file;
    if (path !== undefined) gathered.push({ path, provenance });
    else {
      const message = `${provenance.name} (${file.path}) is missing. ${cause} Its makers publish it at ${provenance.homepage}, and "nosograph import" reads their download.`;
      if (!(await goOnWithout(file, message))) throw new NosographError(code, message, { file: file.path });
    }
  }
  return gathered;
}

async function findAll(files: PublicFile[], folder: string, { progress }: Gathering): Promise<Outcome[]> {
  progress(`Finding the public files in ${folder}`);
  const paths = await findPublicFiles(folder, files);
  return files.map(({ sha256 }) => {
    const path = paths.get(sha256);
    return path ? { path } : { cause: `No file in ${folder} has its checksum.` };
  });
}

async function downloadAll(files: PublicFile[], { cacheDirectory, progress }: Gathering): Promise<Outcome[]> {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const received = files.map(() => 0);
  const stop = new AbortController();

  const fetchOne = async ({ url, sha256, path, bytes }: PublicFile, at: number): Promise<Outcome> => {
    const onBytes = (count: number): void => {
      received[at] = Math.min(count, bytes);
      progress(
        'Downloading the public data',
        received.reduce((sum, part) => sum + part),
        total,
      );
    };
    const destination = join(cacheDirectory, path);
    try {
      await download({ url, sha256, destination, onBytes, signal: stop.signal });
      onBytes(bytes);
      return { path: destination };
    } catch (error) {
      if (error instanceof NosographError && error.code === 'DOWNLOAD_FAILED')
        return { cause: error.message };
      // A full or unwritable disk fails every file alike.
      stop.abort(error);
      throw error;
    }
  };
  const limit = pLimit(DOWNLOADS_AT_ONCE);
  return Promise.all(files.map((file, at) => limit(fetchOne, file, at)));
}
