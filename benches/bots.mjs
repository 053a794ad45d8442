// The bots of a class, for bots.py. Each searches for a share of its choices, and makes the rest at random.
// Usage: node bots.mjs URL TOKEN=SHARE…  It prints a line once all of them wait for a team.

import { Bot, Client } from '../clients/js/src/index.js';
import { search } from '../examples/searcher/search.mjs';
import { leanFetch } from './lean-fetch.mjs';

const PLAYOUTS = 4;

const [url, ...pupils] = process.argv.slice(2);
const catalog = await new Client(url).get('/catalog');
let waiting = 0;

/** @param {string} pupil */
function play(pupil) {
  const [token, share] = pupil.split('=');
  let isWaiting = false;
  const log = {
    info() {},
    /** @param {unknown[]} words */
    warn(...words) {
      // The first warning is that a frozen world will not let it make a team.
      if (isWaiting) console.error(...words);
      else if (++waiting === pupils.length) console.log('ready');
      isWaiting = true;
    },
  };
  /** @type {import('../clients/js/index.js').Choose} */
  const choose = (turn) =>
    Math.random() < Number(share)
      ? search(catalog, turn, PLAYOUTS)
      : turn.options[Math.floor(Math.random() * turn.options.length)];
  return new Bot(new Client(url, token, { fetch: leanFetch }), choose, { log }).play();
}

await Promise.all(pupils.map(play));
