import { homeFiles, type LocalSettings } from './local-settings.js';

export const DISK_FULL = /No space left|quota exceeded/i;

/** A message that names the fix, from what Java and Neo4j printed. */
export function explainFailedStart(output: string, { home }: LocalSettings): string {
  const files = homeFiles(home);
  const known: [RegExp, string][] = [
    [
      /locked by another process|FileLockException/i,
      `another Neo4j has ${files.data} open. Stop it, or set NOSOGRAPH_HOME to another folder.`,
    ],
    [DISK_FULL, `the disk of ${home} is full. Free some space.`],
    [
      /AccessDenied|Permission denied|Read-only file system/i,
      `it cannot write to ${files.root}. Make all of it writable, or set NOSOGRAPH_HOME to another folder.`,
    ],
    [/already in use/i, 'another program took its port. Run the command again.'],
    [
      /memory configuration|OutOfMemory|heap size|maximum heap|reserve enough space|insufficient memory/i,
      'its memory settings do not suit this machine. Change NOSOGRAPH_LOCAL_HEAP or NOSOGRAPH_LOCAL_PAGE_CACHE.',
    ],
  ];
  const lines = output.trim().split('\n');
  const lastWords = lines.findLast((line) => /^Caused by|ERROR|Exception/.test(line)) ?? lines.at(-1);
  const reason = known.find(([sign]) => sign.test(output))?.[1] ?? (lastWords || 'it was killed.');
  return `Neo4j did not start: ${reason} Its log is ${files.log}.`;
}
