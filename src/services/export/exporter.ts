import type { Source } from '../../domain/manifest.js';
import type { View } from '../view.js';
import type { ExportOptions } from './export-options.js';

export interface ExportRequest {
  view: View;
  options: ExportOptions;
  /** The sources whose records may be passed on. */
  sources: Source[];
  signal?: AbortSignal;
}

export interface Exporter {
  description: string;
  extension: 'tsv' | 'graphml';
  options: (keyof ExportOptions)[];
  /** The file, piece by piece. Whatever can be wrong with a request is thrown before the first piece. */
  write(request: ExportRequest): AsyncGenerator<string>;
}

export type Cell = string | number | boolean | undefined;
