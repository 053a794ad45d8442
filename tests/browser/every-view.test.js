// Tours of every view. A tour is slow, so each makes all the checks that can share its screen and its names.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { audit } from './support/audit.js';
import { populate, tour } from './support/every-view.js';
import { setUp } from './support/setup.js';

const MARKUP = '"><img src=x onerror=alert(1)><i class=planted>';
const DEVELOPER_WORDING = /`|\dT\d\d:\d\d|(?<!\w)[+−-]0\b|was updated|without quotes|undefined|NaN|\[object/;

const widthOf = ({ page }) => page.evaluate(() => document.documentElement.scrollWidth);

/** Audits each view, and what no address opens. `inspect` makes more checks of each view. */
async function auditedTour(server, visitor, named, inspect) {
  const views = await populate(server, named);
  await visitor.page.addInitScript(axe.source);
  await visitor.open('/account');
  await audit(visitor, 'signing in');
  await tour(visitor, views, async (path) => {
    await inspect(path);
    await audit(visitor, path);
  });

  const { id } = await server.creature('Wicklet', { evolution: { level: 2, species: 'Dawnwing' } });
  await visitor.open(`/creatures/${id}`);
  await visitor.press('Train to the next level');
  await visitor.button('Onward').waitFor();
  await audit(visitor, 'an evolution');
  await visitor.press('Onward');
  await visitor.press('Show curl');
  await audit(visitor, 'the curl calls');
}

/**
 * Runs in the browser. Returns each text whose stacked combining marks are not clipped within a line or two.
 */
function unclippedPiles() {
  const loose = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  let piles = 0;
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!/\p{M}{20}/u.test(data) || !parentElement.checkVisibility()) continue;
    piles++;
    let box = parentElement;
    while (box && getComputedStyle(box).overflowY === 'visible') box = box.parentElement;
    const above = box
      ? parentElement.getBoundingClientRect().top - box.getBoundingClientRect().top
      : Infinity;
    if (above > 80) loose.push(parentElement.parentElement.cloneNode().outerHTML);
  }
  return { piles, loose };
}

test('on a light desktop, every view passes axe, clips piles of combining marks, and has plain words', async (t) => {
  const { server, visit } = await setUp(t);
  const ada = await visit({ colorScheme: 'light', viewport: { width: 1280, height: 800 } });
  // The server rejects such names now, but keeps any that it has already stored.
  await ada.page.addInitScript(() => {
    const parse = Response.prototype.text;
    Response.prototype.json = async function () {
      return JSON.parse((await parse.call(this)).replaceAll('^', '\u0301'.repeat(50)));
    };
  });
  let seen = 0;
  await auditedTour(
    server,
    ada,
    (name) => `${name}^`,
    async (path) => {
      const { piles, loose } = await ada.page.evaluate(unclippedPiles);
      assert.deepEqual(loose, [], path);
      seen += piles;
      // The admin edits rules by their keys.
      if (path !== '/admin/rules') assert.doesNotMatch(await ada.main.innerText(), DEVELOPER_WORDING, path);
    },
  );
  assert.ok(seen > 50, `${seen} piles`);
});

test('on a dark phone, every view passes axe and fits, and a name that is markup stays text', async (t) => {
  const { server, visit } = await setUp(t);
  const ada = await visit({ colorScheme: 'dark', viewport: { width: 320, height: 640 } });
  await auditedTour(
    server,
    ada,
    (name) => name + MARKUP,
    async (path) => {
      if (!/new|welcome|sign-out|invite|rules|worlds|how-to-play/.test(path))
        await ada.main.getByText(MARKUP).filter({ visible: true }).first().waitFor();
      assert.equal(await ada.page.locator('.planted, img[src=x]').count(), 0, path);
      assert.equal(await widthOf(ada), 320, path);
    },
  );
});

/**
 * Runs in the browser. Returns each word or number that is split over two lines, unless it is too long for
 * one.
 */
function brokenWords() {
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest('pre, .unseen')) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d,]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1 && word.length < 30) broken.push(word);
    }
  }
  return broken;
}

test('at 360 px no word or number is split, with the longest names and the largest figures', async (t) => {
  const { server, visit } = await setUp(t);
  const views = await populate(server, (name) => name.padEnd(64, 'W'), true);
  const ada = await visit({ viewport: { width: 360, height: 640 } });
  await tour(ada, views, async (path) => {
    assert.deepEqual(await ada.page.evaluate(brokenWords), [], path);
    assert.equal(await widthOf(ada), 360, path);
  });
});
