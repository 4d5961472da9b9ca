import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { beforeAll, expect, inject, test } from 'vitest';
import { packageFile } from '../../src/domain/package-file.js';
import { describeWithChromium, eventually, expectSound, settled, useBrowser } from '../support/browser.js';
import { useEmptyGraph } from '../support/graph.js';
import { runCli } from '../support/run-cli.js';
import { useServed } from '../support/served.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const SENTENCE = `<script>alert(1)</script> <b>Raised</b> in ${MARKUP} tumours.`;
const FORMULA = '=HYPERLINK(A1)';
const MANY = Array.from({ length: 90 }, (_, at) => `LINC0${1000 + at}`);

const rows = (...lines: string[]) => lines.join('\n');

/** The demo's tables as ordinary files, with invented claims and names beside them. */
const FILES = {
  ...Object.fromEntries(
    readdirSync(packageFile('seed/demo')).map((name) => [
      name,
      readFileSync(packageFile(`seed/demo/${name}`), 'utf8'),
    ]),
  ),
  'papers.tsv': rows(
    'lncrna|disease|pmid|sentence',
    `CCAT1|stomach cancer|11111111|${SENTENCE}`,
    `CCAT1|${MARKUP} syndrome|11111112|${FORMULA}`,
    ...MANY.map((name) => `${name}|asthma||`),
  ),
  'hgnc.tsv': rows(
    'hgnc_id|symbol|name|locus_group|locus_type|status|alias_symbol|prev_symbol',
    'HGNC:90001|GAS5|first|non-coding RNA|RNA, long non-coding|Approved|TWIN1|',
    'HGNC:90002|UCA1|second|non-coding RNA|RNA, long non-coding|Approved|TWIN1|',
  ),
};

async function choose(page: Page, box: string, text: string) {
  await page.getByRole('combobox', { name: box, exact: true }).fill(text);
  await page.getByRole('listbox').getByRole('option', { name: text }).first().click();
}

async function download(page: Page, button: string) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).first().click(),
  ]);
  return readFileSync(await file.path());
}

const panel = (page: Page, name: string) => page.getByRole('region', { name });

describeWithChromium('the explorer', () => {
  const graph = useEmptyGraph({ each: false });
  beforeAll(async () => {
    await graph.importText(FILES);
    for (const command of ['score', 'evaluate --kind lncrna --repeats 1 --resamples 20 --save']) {
      expect(await runCli(command.split(' '), { connection: inject('neo4j') })).toMatchObject({ code: 0 });
    }
  });
  const open = useBrowser(useServed());

  test('leads from a search to a disease, a prediction and its evidence, by keyboard', async () => {
    const page = await open('/');
    await settled(page);
    await page.keyboard.press('/');
    await page.keyboard.type('breast canc');
    await page.getByRole('option', { name: 'breast cancer' }).first().waitFor();
    await expectSound(page);
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { level: 1, name: 'breast cancer' }).waitFor();
    await expectSound(page);

    const { disease } = await graph.query(
      '{ disease(id: "DOID:1612") { predictions(kind: LNCRNA, first: 15) { nodes { candidate { name } } evaluation { accuracy { auroc { value } } } } } }',
    );
    const candidates = panel(page, 'Candidate lncRNAs');
    expect(await candidates.locator('tbody b').allInnerTexts()).toEqual(
      disease.predictions.nodes.map((row) => row.candidate.name),
    );
    expect(await candidates.locator('.standing').allTextContents()).toEqual(['Predicted']);
    expect(await panel(page, 'Measured accuracy').innerText()).toContain(
      disease.predictions.evaluation.accuracy.auroc.value.toFixed(3),
    );

    await page.getByLabel('Method').selectOption('CLUSTER');
    await page.getByRole('link', { name: 'Why? CCAT1' }).press('Enter');
    await page.getByRole('heading', { name: 'Why CCAT1 for breast cancer?' }).waitFor();
    await expectSound(page);
    expect(await page.getByLabel('Method').inputValue()).toBe('CLUSTER');
    expect(await page.locator('.chart').textContent()).toContain('stomach cancer');
    expect(await page.locator('.node title').allTextContents()).toContain('stomach cancer (disease)');
    const sources = panel(page, 'What the sources say');
    expect(await sources.locator('q').allTextContents()).toContain(SENTENCE);
    expect(await sources.getByRole('link', { name: 'PMID 11111111' }).getAttribute('href')).toBe(
      'https://pubmed.ncbi.nlm.nih.gov/11111111/',
    );

    await sources.getByRole('link', { name: 'stomach cancer' }).first().press('Enter');
    await page.getByRole('link', { name: 'Known links' }).press('Enter');
    await page.getByRole('link', { name: 'Evidence CCAT1' }).press('Enter');
    await panel(page, 'Evidence').getByText(SENTENCE).waitFor();
    expect(await page.locator('.standing').allTextContents()).toEqual(['Known', 'Known']);
    await expectSound(page);
  });

  test('leads from a pasted list, through an ambiguous name, to enrichment', async () => {
    const page = await open('/list');
    await page.getByLabel('Names', { exact: true }).fill('HOTAIR, MALAT1\nH19 MEG3\nTWIN1\nQQQQ9');
    await page.getByRole('button', { name: 'Match the names' }).click();
    const counts = () => panel(page, 'What matched').locator('.value').allInnerTexts();
    await eventually(counts).toEqual(['4', '1', '1']);
    await page.getByLabel('Meaning of TWIN1').selectOption('HGNC:90002');
    await page.reload();
    await expectSound(page);
    expect(await counts()).toEqual(['5', '0', '1']);

    const { enrichment } = await graph.query(
      '{ enrichment(kind: LNCRNA, ids: ["HOTAIR", "MALAT1", "H19", "MEG3", "UCA1"], first: 15) { nodes { disease { name } } } }',
    );
    expect(enrichment.nodes.length).toBeGreaterThan(3);
    expect(await panel(page, 'Over-represented diseases').locator('tbody b').allInnerTexts()).toEqual(
      enrichment.nodes.map((row) => row.disease.name),
    );
  });

  test('reads the chosen column of a file', async () => {
    const page = await open('/list');
    const buffer = Buffer.from('fold,gene\n1.5,H19\n-2.5,MEG3\n0.5,0.5\n');
    await page.getByLabel('File for Names').setInputFiles({ name: 'hits.csv', mimeType: 'text/csv', buffer });
    await page.getByLabel('Column').selectOption('1');
    await page.getByRole('button', { name: 'Match the names' }).click();
    await settled(page);
    await eventually(() => panel(page, 'What matched').locator('tbody a').allInnerTexts()).toEqual([
      'H19',
      'MEG3',
    ]);
  });

  test('finds and draws the paths between two entities, and saves the figure', async () => {
    const page = await open('/paths');
    await choose(page, 'From', 'PVT1');
    await choose(page, 'To', 'melanoma');
    await page.locator('.node').first().waitFor();
    await expectSound(page);

    const { paths } = await graph.query(
      '{ paths(from: "PVT1", to: "melanoma", first: 10) { subgraph { nodes { entity { name } } } } }',
    );
    const drawn = (await page.locator('.node title').allTextContents()).map((title) =>
      title.replace(/ \(\w+\)$/, ''),
    );
    expect(drawn.sort()).toEqual(paths.subgraph.nodes.map(({ entity }) => entity.name).sort());
    expect(String(await download(page, 'Save SVG'))).toMatch(
      /^<svg xmlns=.*Paths from PVT1 to melanoma.*Known link.*>PVT1</s,
    );
    expect((await download(page, 'Save PNG')).subarray(1, 4).toString()).toBe('PNG');
  });

  test('opens and closes a node of the graph, whose labels never overlap', async () => {
    const page = await open('/disease/DOID:1612?tab=graph');
    const nodes = page.locator('.node');
    await nodes.first().waitFor();
    const before = await nodes.count();
    const gene = page.getByRole('button', { name: 'BRCA1 (gene)' });
    await gene.press('Enter');
    await eventually(() => nodes.count()).toBeGreaterThan(before);
    await expectSound(page);
    const boxes = await nodes.evaluateAll((all) => all.map((node) => node.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
    await gene.click();
    await eventually(() => nodes.count()).toBe(before);
  });

  test('shows markup in a name as text, and keeps formulas out of a download', async () => {
    const page = await open('/');
    const name = `${MARKUP} syndrome`;
    await choose(page, 'Search', name);
    await page.getByRole('heading', { level: 1, name }).waitFor();
    await page.getByRole('link', { name: 'Graph', exact: true }).click();
    await page.locator('.node').first().waitFor();
    expect(String(await download(page, 'Save SVG'))).toContain('&lt;img src=x');
    await page.getByRole('link', { name: 'Known links' }).click();
    await page.getByRole('link', { name: 'Evidence CCAT1' }).click();
    await page.getByText(FORMULA).waitFor();
    expect(await page.locator('main').locator('img, script').count()).toBe(0);
    expect(String(await download(page, 'Download CSV'))).toContain(`\r\n"'${FORMULA}",`);
  });

  test('sorts, filters, pages and downloads a whole list, of which it first has only the head', async () => {
    const page = await open('/disease/asthma?tab=known');
    const names = () => page.locator('tbody b').allInnerTexts();
    await page.getByRole('searchbox').fill('LINC0108');
    await eventually(names).toEqual(MANY.slice(80));
    await page.getByRole('searchbox').fill('LINC01');
    await page.getByRole('button', { name: 'lncRNA', exact: true }).click({ clickCount: 2 });
    await page.getByRole('button', { name: 'Next' }).click();
    await eventually(names).toEqual(MANY.toReversed().slice(15, 30));

    await page.reload();
    expect(String(await download(page, 'Download CSV')).match(/^"LINC01\d+"/gm)).toHaveLength(MANY.length);
  });

  test('plots the curves of a saved evaluation', async () => {
    const page = await open('/disease/DOID:1612');
    await page.getByRole('link', { name: 'See the curves' }).click();
    await page.getByRole('img', { name: /^Precision–recall of Consensus/ }).waitFor();
    await expectSound(page);
    expect(String(await download(page, 'Save SVG'))).toContain('False positive rate');
  });

  test('flags stale scores', async () => {
    const page = await open('/sources');
    await settled(page);
    expect(await page.getByText('Scores are stale').count()).toBe(0);
    // The server rescores so small a graph between two of the page's looks, so its answer is altered instead.
    await page.route('**/graphql', async (route) => {
      const text = await (await route.fetch()).text();
      await route.fulfill({
        contentType: 'application/json',
        body: text.replace('"scoresStale":false', '"scoresStale":true'),
      });
    });
    await page.reload();
    await page.getByText('Scores are stale').waitFor();
    await expectSound(page);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });

  test('follows an import without a reload', async () => {
    const page = await open('/lncrna/SAMMSON');
    await expectSound(page);
    const link = page.getByRole('link', { name: 'asthma', exact: true });
    expect(await link.count()).toBe(0);
    await graph.importText({ 'more.tsv': rows('lncrna|disease', 'SAMMSON|asthma') });
    await link.waitFor();
  });
});
