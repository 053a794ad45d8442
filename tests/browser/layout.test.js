import assert from 'node:assert/strict';
import { test } from 'node:test';
import { populate, tour } from './support/every-view.js';
import { stage } from './support/stage.js';

/** Runs in the browser. Gives each word or number that is split over two lines, save those too long for any. */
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
  const { server, visit } = await stage(t);
  const { token, views } = await populate(server, (name) => name.padEnd(64, 'W'), true);
  const ada = await visit({ viewport: { width: 360, height: 640 } });
  await ada.signIn(token);
  await tour(ada, views, async (path) => {
    assert.deepEqual(await ada.page.evaluate(brokenWords), [], path);
    assert.equal(await ada.page.evaluate(() => document.documentElement.scrollWidth), 360, path);
  });
});

test('the winner’s glow does not cover their link', async (t) => {
  const { server, visit } = await stage(t);
  const { fight } = await server.challenge(await server.fighter('Maud'), await server.fighter('Tam'));
  const guest = await visit({ viewport: { width: 1280, height: 800 } });
  await guest.open(`/fights/${fight.id}`);
  await guest.main.getByRole('link', { name: fight.winner.name }).click({ position: { x: 10, y: 3 } });
  await guest.seesHeading(fight.winner.name);
});
