#!/usr/bin/env node
// A whole battle bot. It spars once with the house, and then plays every battle that it is given.
// Usage: TILTYARD_URL=http://127.0.0.1:8080 TILTYARD_TOKEN=tilt_… examples/battle-bot.mjs

/** @import { TurnOption } from '../clients/js/index.js' */
import { Bot, Client } from '../clients/js/src/index.js';

/** @param {TurnOption} option */
const worth = ({ damage, accuracy }) => (damage ?? 0) * (accuracy ?? 0);

const client = new Client(process.env.TILTYARD_URL ?? 'http://127.0.0.1:8080', process.env.TILTYARD_TOKEN);
const bot = new Bot(client, (turn) => turn.options.toSorted((a, b) => worth(b) - worth(a))[0]);
// A world that is frozen for a contest refuses the sparring.
console.log(await bot.spar().then(({ summary }) => summary, String));
await bot.play();
