import { basename } from 'node:path';
import { parseHTML } from 'linkedom';
import { RELEASE } from '../../domain/release.js';
import type { ScoreParameters } from '../../domain/score-run.js';
import type { Experiment, Findings, Materials, Row } from './experiment.js';

export interface Outcome extends Pick<Experiment, 'paper' | 'title'> {
  /** A text where it was not run. */
  findings: Findings | string;
}

const PAPERS = {
  cluster: 'Cluster correlation based method for lncRNA-disease association prediction',
  infdissim: 'Measuring disease similarity and predicting disease-related ncRNAs by a novel method',
};

const PAGE = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>nosograph: the two papers, reproduced</title><style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1b1e23; background: #fff; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 3rem; border-bottom: 2px solid #1b1e23 } h3 { margin-top: 2.2rem }
table { display: block; overflow-x: auto; border-collapse: collapse; margin: 0.8rem 0; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: 0.2rem 1rem 0.2rem 0; border-bottom: 1px solid #dde }
section > figure { display: inline-block; vertical-align: top; width: 460px; max-width: 100%; margin: 0.8rem 1.5rem 0.8rem 0 }
figure figure { margin: 0 } figcaption, small { color: #556; font-size: 13px }
aside { background: #fff6e0; border-left: 4px solid #efb118; padding: 0.5rem 0.8rem; margin: 0.5rem 0 }
</style></head><body></body></html>`;

export function summaryOf(outcomes: readonly Outcome[]): Row[] {
  return outcomes.flatMap(({ findings }) =>
    typeof findings === 'string'
      ? []
      : findings.comparisons.map(({ result, paper, ours, baseline }) => ({ result, paper, ours, baseline })),
  );
}

/** One page that loads nothing. It is built as a document, so that names from users' files stay text. */
export function reportHtml(
  outcomes: readonly Outcome[],
  { graph, options, parameters }: Materials & { parameters: ScoreParameters },
): string {
  const { document } = parseHTML(PAGE);
  type Node = ReturnType<typeof document.createElement>;
  const element = (tag: string, ...children: (Node | string)[]): Node => {
    const node = document.createElement(tag);
    node.append(...children);
    return node;
  };
  const cell = (value: Row[string]): string =>
    typeof value === 'number' && !Number.isInteger(value) ? value.toFixed(3) : String(value ?? '');
  const table = (rows: readonly Row[]): Node =>
    element(
      'table',
      element('tr', ...Object.keys(rows[0] ?? {}).map((name) => element('th', name.replaceAll('_', ' ')))),
      ...rows.map((row) => element('tr', ...Object.values(row).map((value) => element('td', cell(value))))),
    );
  const section = (outcome: Outcome): Node => {
    const { title, findings } = outcome;
    if (typeof findings === 'string')
      return element('section', element('h3', title), element('aside', `Not run. ${findings}`));
    const figures = (findings.plots ?? []).map(({ caption, svg }) =>
      element('figure', Object.assign(element('div'), { innerHTML: svg }), element('figcaption', caption)),
    );
    const tables = findings.tables.flatMap(({ name, caption, rows, shown = Infinity }) => [
      element('p', element('small', `${caption} ${rows.length} rows in ${name}.tsv.`)),
      ...(shown > 0 ? [table(rows.slice(0, shown))] : []),
    ]);
    const text = findings.text.map((paragraph) => element('p', paragraph));
    return element(
      'section',
      element('h3', title),
      ...text,
      table(summaryOf([outcome])),
      ...figures,
      ...tables,
    );
  };

  const { sources } = graph.manifest;
  const files = [options.lnc2cancer, options.yang, options.similarDiseases].flatMap((path) =>
    path ? basename(path) : [],
  );
  const notRun = outcomes.filter(({ findings }) => typeof findings === 'string').map(({ title }) => title);
  document.body.append(
    element('h1', 'The two papers, reproduced'),
    element(
      'p',
      "Each experiment is run on the data listed at the end, which need not be the papers' own. A baseline knows no " +
        'biology: where it does as well, the figure reflects how much things were studied. Brackets hold 95% bootstrap intervals.',
    ),
    ...(sources.some((source) => source.demo)
      ? [
          element(
            'aside',
            'The graph holds the model-compiled demo, so these figures say nothing of real data.',
          ),
        ]
      : []),
    table(summaryOf(outcomes)),
    ...(notRun.length > 0 ? [element('aside', `Not run, for lack of data: ${notRun.join('; ')}.`)] : []),
    ...Object.entries(PAPERS).flatMap(([paper, title]) => [
      element('h2', title),
      ...outcomes.filter((outcome) => outcome.paper === paper).map(section),
    ]),
    element('h2', 'Data and parameters'),
    element(
      'p',
      `nosograph ${RELEASE}, version ${graph.version} of the graph, seed ${options.seed}, damping ${parameters.damping}, ` +
        `restart ${parameters.restart}. Gene network: ${graph.networkEntry(parameters.network)?.source ?? 'none'}. ` +
        `Benchmark files: ${files.join(', ') || 'none'}.`,
    ),
    table(
      sources.map(({ name, version, files: own, terms }) => ({
        source: name,
        version,
        files: own.map((file) => file.name).join(', '),
        terms,
      })),
    ),
  );
  return document.toString();
}
