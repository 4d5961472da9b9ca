import { NosographError } from '../domain/nosograph-error.js';

/** What is wrong with a file. `namingFile` puts the file's path in front. */
export function badFile(cause: string, line?: number): NosographError {
  return new NosographError('BAD_FILE', cause, line ? { line } : {});
}

/** Runs a reading, so that its errors open with the file and the line. */
export async function namingFile<T>(file: string, reading: () => Promise<T>): Promise<T> {
  try {
    return await reading();
  } catch (error) {
    if (!(error instanceof NosographError)) throw error;
    const place = error.details.line ? `${file}, line ${error.details.line}` : file;
    throw new NosographError(error.code, `${place}: ${error.message}`, { file, ...error.details });
  }
}

/** A cell as a message shows it: short, and with control characters escaped. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
