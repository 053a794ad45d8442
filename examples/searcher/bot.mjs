#!/usr/bin/env node
// A strong battle bot. Given a number, it spars that many times with the house, and says how it did.
// Otherwise it plays every battle that it is given.
// Usage: TILTYARD_URL=http://127.0.0.1:8080 TILTYARD_TOKEN=tilt_… examples/searcher/bot.mjs [BATTLES]

import { Bot, Client } from '../../clients/js/src/index.js';
import { search } from './search.mjs';

const PLAYOUTS = 32;

const client = new Client(process.env.TILTYARD_URL ?? 'http://127.0.0.1:8080', process.env.TILTYARD_TOKEN);
const catalog = await client.get('/catalog');
const bot = new Bot(client, (turn) => search(catalog, turn, PLAYOUTS));

const battles = Number(process.argv[2]);
if (battles > 0) {
  let wins = 0;
  for (let count = 0; count < battles; count++) {
    const { winner, challenger } = await bot.spar();
    if (winner?.id === challenger.id) wins++;
  }
  console.log(`Won ${wins} of ${battles}.`);
} else {
  await bot.play();
}
