import { RELEASE } from '../../domain/release.js';
import type { Cell, ExportRequest } from './exporter.js';

/** What a file rests on, a fact a row: versions, the export's own parameters, and each source's terms. */
export function provenance(
  { view, sources }: ExportRequest,
  parameters: Record<string, Cell> = {},
): Cell[][] {
  const { graph, run, scoresStale } = view;
  const facts = {
    nosograph: RELEASE,
    data_version: graph.version,
    ...(run && { score_run: run.id, scores_stale: scoresStale, ...run.parameters, network: run.network }),
    ...parameters,
  };
  return [
    ...Object.entries(facts).filter(([, value]) => value !== undefined),
    ...(graph.manifest.sources.some(({ demo }) => demo)
      ? [['warning', 'The demo is model-compiled, and not for research.']]
      : []),
    ...graph.manifest.sources.map((source) => [
      sources.includes(source) ? 'source' : 'source_withheld',
      source.name,
      source.version ?? 'version unknown',
      source.terms ?? 'terms unknown',
    ]),
  ];
}
