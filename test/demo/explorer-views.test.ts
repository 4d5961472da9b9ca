import { expect, test } from 'vitest';
import {
  describeWithChromium,
  DESKTOP,
  eventually,
  expectSound,
  PHONE,
  settled,
  useBrowser,
} from '../support/browser.js';
import { useServed } from '../support/served.js';

const BREAST_CANCER = '/disease/DOID:1612';
const GENES = `#${new URLSearchParams({ kind: 'GENE', names: 'TP53\nBRCA1\nERBB2\nPTEN\nEGFR' })}`;

/** An address, the link to follow from it if any, and a heading of the view. */
const VIEWS = [
  ['/', '', 'Which RNA should you study next?'],
  [`${BREAST_CANCER}?kind=GENE`, 'Why?', 'How the two are connected'],
  [`${BREAST_CANCER}?tab=drugs`, '', 'Candidate drugs'],
  [`${BREAST_CANCER}?tab=drugs`, 'Why?', 'What the sources say'],
  [`${BREAST_CANCER}?tab=similar`, '', 'Similar diseases'],
  [`${BREAST_CANCER}?tab=similar`, 'Compare', 'Shared lncRNAs'],
  [`${BREAST_CANCER}?tab=similar`, 'Heat map of the nearest', 'Similarity'],
  ['/lncrna/HOTAIR?tab=predicted&outside-cancer=yes', '', 'Candidate diseases'],
  ['/lncrna/HOTAIR?tab=similar', 'Compare', 'What makes them alike'],
  ['/mirna/hsa-mir-21?kind=GENE', 'Evidence', 'Evidence'],
  ['/gene/TP53?tab=function', '', 'Network neighbours'],
  ['/drug/tamoxifen?tab=graph', '', 'Neighbourhood'],
  [`/list?tab=similar${GENES}`, '', 'Diseases like your genes'],
  [`/list?tab=rnas${GENES}`, 'Why?', 'How the two are connected'],
  [`/list?tab=drugs${GENES}`, 'Why?', 'How the two are connected'],
  [`/list?tab=rank&disease=DOID:1909${GENES}`, '', 'Your genes for melanoma'],
  ['/sources', '', 'Loaded sources'],
];

describeWithChromium('the explorer on the demo', () => {
  const open = useBrowser(useServed());

  test.for(VIEWS)('%s %s is sound at phone width, and fits a desktop', async ([path, link, heading]) => {
    const page = await open(path, { viewport: PHONE });
    if (link) await page.getByRole('link', { name: link }).first().click();
    await page.getByRole('heading', { name: heading, exact: true }).waitFor();
    await expectSound(page);
    await page.setViewportSize(DESKTOP);
    expect(await page.getByRole('complementary').innerText()).toContain('not for research');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      DESKTOP.width,
    );
  });

  test('where no accuracy is saved, it names the command', async () => {
    const page = await open(`${BREAST_CANCER}?kind=MIRNA&method=RWR`);
    const trust = await page.getByRole('region', { name: 'Measured accuracy' }).innerText();
    expect(trust).toContain('nosograph evaluate --kind mirna --method rwr --save');
  });

  test('a misspelt address suggests what was meant', async () => {
    const page = await open('/disease/brest cancer');
    await page.getByRole('alert').getByRole('link', { name: 'breast cancer', exact: true }).first().click();
    await page.waitForURL(`**${BREAST_CANCER}`);
    await expectSound(page);
  });

  test('a lost connection is reported, and the view recovers', async () => {
    const page = await open(BREAST_CANCER, { expected: /ERR_CONNECTION_REFUSED/ });
    await settled(page);
    await page.route('**/graphql', (route) => route.abort('connectionrefused'));
    await page.getByRole('link', { name: 'Known links' }).click();
    expect(await page.getByRole('alert').innerText()).toContain('Check that nosograph is still running');
    await page.unroute('**/graphql');
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByRole('link', { name: 'HOTAIR', exact: true }).waitFor();
  });

  test("GraphiQL opens a view's query, and answers as the view does", async () => {
    const page = await open(BREAST_CANCER);
    const first = await page.locator('tbody tr b').first().innerText();
    const opening = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'Open in GraphiQL' }).click();
    const graphiql = await opening;
    // Its editors load after its buttons.
    for (const text of ['$method', '"DOID:1612"']) await graphiql.getByText(text).first().waitFor();
    await graphiql.locator('.graphiql-execute-button').click();
    await graphiql.locator('.result-window').getByText('"breast cancer"').first().waitFor();
    await eventually(() =>
      graphiql.locator('.result-window .CodeMirror').evaluate((element) => element.CodeMirror.getValue()),
    ).toContain(first);
  });
});
