import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import split from 'split2';
import { NosographError } from '../../domain/nosograph-error.js';
import { badFile, namingFile } from '../../ingest/bad-file.js';
import { LIMITS } from '../../ingest/limits.js';
import { BACKUP_VERSION, BackupHeader, BackupRecord } from './backup-record.js';

/** The records of a backup, all checked before any is used. */
export function readBackup(path: string): Promise<BackupRecord[]> {
  return namingFile(path, async () => {
    const records: BackupRecord[] = [];
    let line = 0;
    const take = (text: string): void => {
      if (++line === 1) return checkHeader(text);
      const { data, error } = BackupRecord.safeParse(JSON.parse(text));
      if (error) throw badFile(`the backup is damaged at "${error.issues[0].path.join('.')}".`, line);
      records.push(data);
    };
    // A line holds at most one imported file.
    const lines = split(take, { maxLength: 2 * LIMITS.bytes - 64 }).resume();
    await pipeline(createReadStream(path), createGunzip(), lines).catch((error: NodeJS.ErrnoException) => {
      if (error instanceof NosographError) throw error;
      throw badFile(
        error.syscall
          ? `it cannot be read (${error.code}).`
          : `it is damaged, or not a backup (${error.message}).`,
      );
    });
    const end = records.pop();
    if (end?.record !== 'end' || end.records !== records.length) throw badFile('the backup is incomplete.');
    return records;
  });
}

function checkHeader(text: string): void {
  const { data } = BackupHeader.safeParse(JSON.parse(text));
  if (!data) throw badFile('it is not a nosograph backup. To add a data file, use `nosograph import`.');
  if (data.version > BACKUP_VERSION) {
    throw badFile(
      `it has format version ${data.version}, and this nosograph reads up to ${BACKUP_VERSION}. Upgrade nosograph.`,
    );
  }
}
