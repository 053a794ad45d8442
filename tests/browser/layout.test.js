import assert from 'node:assert/strict';
import { test } from 'node:test';
import { populate, tour } from './support/every-view.js';
import { setUp } from './support/setup.js';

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
    assert.equal(await ada.page.evaluate(() => document.documentElement.scrollWidth), 360, path);
  });
});

test('the winner’s glow does not cover their link', async (t) => {
  const { server, visit } = await setUp(t);
  const { fight } = await server.challenge(await server.fighter('Maud'), await server.fighter('Tam'));
  const guest = await visit({ viewport: { width: 1280, height: 800 } });
  await guest.open(`/fights/${fight.id}`);
  await guest.main.getByRole('link', { name: fight.winner.name }).click({ position: { x: 10, y: 3 } });
  await guest.seesHeading(fight.winner.name);
});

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

test('a stored name with a pile of combining marks is clipped in every view', async (t) => {
  const { server, visit } = await setUp(t);
  const views = await populate(server, (name) => `${name}^`);
  const ada = await visit();
  // The server rejects such names now, but keeps any that it has already stored.
  await ada.page.addInitScript(() => {
    const parse = Response.prototype.text;
    Response.prototype.json = async function () {
      return JSON.parse((await parse.call(this)).replaceAll('^', '\u0301'.repeat(50)));
    };
  });
  let seen = 0;
  await tour(ada, views, async (path) => {
    const { piles, loose } = await ada.page.evaluate(unclippedPiles);
    assert.deepEqual(loose, [], path);
    seen += piles;
  });
  assert.ok(seen > 50, `${seen} piles`);
});
