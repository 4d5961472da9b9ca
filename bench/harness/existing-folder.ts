import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';

/** The absolute path of a folder that a script was given. Without one, the script ends with `advice`. */
export function existingFolder(command: Command, path: string, advice: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    command.error(`error: there is no folder ${path}. ${advice}`);
  return resolve(path);
}
