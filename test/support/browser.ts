import axe from 'axe-core';
import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];
const executablePath =
  process.env.CHROMIUM_PATH ?? NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

if (!executablePath && process.env.CI === 'true')
  throw new Error('CI needs Chromium on PATH or in CHROMIUM_PATH.');

/** For tests in a real browser: skipped, visibly, where there is none. */
export const describeWithChromium = describe.skipIf(!executablePath);

export const DESKTOP = { width: 1280, height: 860 };
export const PHONE = { width: 360, height: 740 };

// Without these, Chromium itself calls its makers' hosts.
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync'];
const args = [...QUIET, '--no-first-run', '--disable-quic', '--disable-gpu'];

/** Opens pages that fail their test on a console error, or on a request to any other host, which is not sent. */
export function useBrowser(origin: () => string) {
  let browser: Browser;
  beforeAll(async () => void (browser = await chromium.launch({ executablePath: executablePath!, args })));
  afterAll(() => browser?.close());

  return async function open(path: string, { viewport = DESKTOP, expected = /$^/ } = {}): Promise<Page> {
    const context = await browser.newContext({ baseURL: origin(), viewport });
    const faults: string[] = [];
    context.setDefaultTimeout(30_000);
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (thrown) => faults.push(String(thrown.error().stack)));
    await context.route(
      (url) => url.origin !== origin(),
      (route) => {
        faults.push(`A request to ${route.request().url()}`);
        return route.abort();
      },
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults.filter((fault) => !expected.test(fault))).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(path);
    return page;
  };
}

/** Waits until nothing on the page is loading. */
export async function settled(page: Page) {
  await page.waitForFunction(
    () => document.querySelector('h1') && !document.querySelector('[aria-busy=true]'),
  );
}

/** The view has loaded, reports no failure, fits its window, and has no serious finding by axe. */
export async function expectSound(page: Page) {
  await settled(page);
  expect(await page.locator('.failure').allInnerTexts()).toEqual([]);
  await page.evaluate(axe.source);
  const findings = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
    });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  expect(findings).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** An expectation on what the page comes to show. The time is only there to end a hang. */
export const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 30_000 });
