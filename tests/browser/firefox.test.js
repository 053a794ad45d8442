// Playwright drives only its own build of Firefox, so this one goes through Puppeteer and WebDriver BiDi.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { PATIENCE_MS, findBrowser } from './support/browsers.js';
import { Server } from './support/server.js';

/** Damage is not random here, and one attack wins a battle. */
const RULES = '[creatures]\nmiss_chance = 0.0';

test('in Firefox a newcomer signs up, fights, battles, sees an evolution, and comes back by the link', async (t) => {
  const server = await Server.start({ rules: RULES });
  t.after(() => server.remove());
  const executablePath = findBrowser('FIREFOX', ['firefox-esr', 'firefox']);
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));

  const find = (path) => page.locator(`::-p-xpath(${path})`);
  const sees = (text) => find(`//main//*[contains(., "${text}")]`).wait();
  const press = async (name, within = '') => {
    const named = `(self::a or self::button) and .="${name}" or self::label and starts-with(., "${name}")`;
    const control = `${within}//*[${named}][not(@aria-disabled)]`;
    // Puppeteer's own click goes to a point, and misses if a panel arrives meanwhile and moves the control.
    await find(control)
      .map((element) => element.click())
      .wait();
  };

  await page.goto(server.url);
  await press('Add a sample cast');
  await sees('Old Corvin');
  await press('Sign up');
  await page.locator('#sign-up-name').fill('Ada');
  await press('Sign up');
  const link = await find('//main//pre')
    .map((pre) => pre.textContent)
    .wait();
  await press('I have saved it');
  await press('Create the fighter');
  await press('Find a rival');
  await press('Mace');
  await press('Challenge', '//li[contains(., "Tam the Miller")]');
  await sees('was left with');

  await press('Back to the yard');
  await press('Create a creature');
  await press('Create the creature');
  await press('Find a rival');
  // It may have evolved in the sample creatures' own battles.
  await find('//li[contains(., "Sproutle") or contains(., "Mossback")]').wait();
  // Only the event stream can make it appear.
  await server.creature('Dummy', { max_hit_points: 1, attack: 0 });
  await press('Propose a battle', '//li[contains(., "Dummy")]');
  await press('Accept, and let the server play Dummy');
  await press('Attack');
  await find('//dialog[@open]').wait();
  await page.keyboard.press('Escape');
  await sees('Replay');

  await press('Ada', '//header');
  await press('Sign out');
  await press('I have saved it: sign out');
  await sees('Join the tournament');
  await page.evaluate((address) => location.assign(address), link);
  await press('Sign in', '//main[contains(., "signs you in as Ada")]');
  await sees('Played by Ada');
  assert.deepEqual(faults, []);
});
