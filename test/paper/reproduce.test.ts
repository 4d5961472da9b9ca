import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, it, onTestFinished } from 'vitest';
import { runCli } from '../support/run-cli.js';
import { describeWithShared, shared, sharedTable } from '../support/shared.js';

const benchmark = (name) => shared(`data/benchmarks/${name}.tsv`);

async function succeed(text, ...rest) {
  const { code, stdout, stderr } = await runCli([...text.split(' '), ...rest], {
    connection: inject('neo4j'),
  });
  expect(code, stderr).toBe(0);
  return stdout;
}

describeWithShared('on the reference data', () => {
  it.each([
    [
      'lnc2cancer-core leave-one-out',
      'cluster,popularity --protocol loo --links',
      benchmark('lnc2cancer-core'),
    ],
    ['lncrna to 2017, then later', 'cluster,rwr --protocol holdout --split-year', '2017'],
    [
      'hmdd train, then test',
      'cluster,rwr --kind mirna --links',
      benchmark('hmdd-train'),
      '--test',
      benchmark('hmdd-test'),
    ],
  ])('evaluate agrees with an independent implementation: %s', async (name, flags, ...rest) => {
    const { results } = JSON.parse(await succeed(`evaluate --json --resamples 0 --method ${flags}`, ...rest));
    const rows = sharedTable('expected/evaluation.tsv').filter((row) => row.benchmark === name);
    expect(results.at(-1).method).toBe('POPULARITY');
    for (const result of results) {
      const row = rows.find(({ method }) => method.toUpperCase() === result.method);
      expect(result).toMatchObject({
        // The reference takes the misprinted year 218 of a 2018 paper as early, which makes one more RNA known.
        positives: row.positives - Number(name.startsWith('lncrna')),
        auroc: expect.closeTo(Number(row.auroc), 3),
        averagePrecision: row.average_precision
          ? expect.closeTo(Number(row.average_precision), 3)
          : expect.any(Number),
      });
    }
  });

  it("reproduce sets our figures beside the papers' in one page that loads nothing", async () => {
    const out = mkdtempSync(join(tmpdir(), 'nosograph-'));
    onTestFinished(() => rmSync(out, { recursive: true }));
    const files = [
      '--lnc2cancer',
      benchmark('lnc2cancer-core'),
      '--similar-diseases',
      benchmark('similar-diseases'),
    ];
    await succeed('reproduce --resamples 2 --sample 40 --out', out, ...files);

    const rows = readFileSync(join(out, 'summary.tsv'), 'utf8')
      .split('\n')
      .map((line) => line.split('\t'));
    const ours = (result) => Number(/\d\.\d+/.exec(rows.find(([name]) => name.startsWith(result))[2]));
    expect(ours('Cluster, leave-one-out')).toBe(0.852);
    expect(ours('Cluster, 5-fold')).toBeCloseTo(0.815, 2);
    expect(ours('infDisSim, AUROC against random')).toBeCloseTo(0.985, 2);
    expect(ours('infDisSim, AUROC within')).toBe(0.747);
    expect(ours('InfDisSim against shared drugs')).toBe(0.149);
    expect(ours('Walk, lncRNA, network built once')).toBeGreaterThan(
      ours('Walk, lncRNA, network rebuilt') + 0.1,
    );

    const page = readFileSync(join(out, 'report.html'), 'utf8');
    expect(page).toContain(
      "Not run, for lack of data: Cross-validation on Yang's data; Real against random gene clusters.",
    );
    expect(page.match(/<figcaption>/g)).toHaveLength(11);
    expect(page).not.toMatch(/<script|<link|\b(src|href)=/);
  }, 600_000);
});
