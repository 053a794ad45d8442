// Gives a test a server and browser sessions (visitors). Afterwards it fails the test if a browser logged an
// unexpected error, or made a request to another origin.

import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { chromium } from 'playwright-core';
import { PATIENCE_MS, findBrowser } from './browsers.js';
import { Server } from './server.js';
import { Visitor } from './visitor.js';

/** Chromium features to disable. This list replaces Playwright's own. */
const UNWANTED = [
  // These load two more pages for each context, which cost more than the page under test.
  ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  // The browser's own traffic.
  [
    'AimEnabled',
    'LensOverlay',
    'MediaRouter',
    'NetworkTimeServiceQuerying',
    'OptimizationHints',
    'PreconnectToSearch',
  ],
  ['AutofillServerCommunication', 'HttpsUpgrades', 'Translate'],
  // Features that interfere with automation.
  ['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
].flat();

let browser;

before(async () => {
  // The headless shell is the same engine without a UI, and opens pages faster.
  const executablePath = findBrowser('CHROMIUM', ['chromium-headless-shell', 'chromium']);
  browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', `--disable-features=${UNWANTED}`],
  });
});

after(() => browser?.close());

export async function setUp(test, world) {
  const server = await Server.start(world);
  const visitors = [];
  test.after(async () => {
    const faults = visitors.flatMap((visitor) => visitor.faults);
    await Promise.all(visitors.map(({ page }) => page.context().close()));
    await server.remove();
    assert.deepEqual(faults, []);
  });

  /** Each visitor gets a separate browser context, and so separate storage. */
  async function visit(options) {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    visitors.push(new Visitor(await context.newPage(), server));
    return visitors.at(-1);
  }

  /** A second tab in a visitor's browser. */
  async function newTab({ page }) {
    visitors.push(new Visitor(await page.context().newPage(), server));
    return visitors.at(-1);
  }
  return { server, visit, newTab };
}

/** What Chromium logs while a server is down. */
export const OUTAGE =
  /net::ERR_(CONNECTION_|INCOMPLETE_CHUNKED_ENCODING|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)/;
