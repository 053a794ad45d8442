import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { audit } from './support/audit.js';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

/** A battle can end between the page's reads of it and of its Turn. */
const JUST_ENDED = /status of 409 .*\/turn\?/;

const firstOption = ({ page }) =>
  page.getByRole('group', { name: 'Your options' }).getByRole('button', { disabled: false }).first();

test('the first screen leads a grown team into the cup and the ladder, until the day’s matches are played', async (t) => {
  const rules = 'extends = "wilds"\n[house]\nmatches_per_day = 1';
  const { server, visit } = await setUp(t, { rules });
  const { player, token } = await server.post('/players', { name: 'Ada' });
  // With a lure, catching would come first.
  for (const { item, quantity } of (await server.get(`/players/${player.id}/items`, token)).items)
    await server.post(`/players/${player.id}/items`, { item, quantity: -quantity }, ADMIN);
  const members = [];
  for (const species_id of ['pyrelion', 'bramblejack', 'torrotter'])
    members.push({ creature: (await server.post('/creatures', { species_id, owner: player.id }, ADMIN)).id });
  await server.post('/teams', { name: 'Larks', members }, token);
  const ada = await visit();
  ada.excuse(JUST_ENDED);
  await ada.signIn(token);
  await ada.open();
  await ada.press('Enter the team cup');
  await ada.sees('You are in.', ada.panel('The next team cup'));
  await ada.press('Join the team ladder');
  await ada.press('Battle on the ladder');
  await firstOption(ada).click();
  const battle = await server.get(`/battles/${ada.id}`);

  await ada.open(`/tournaments/${battle.tournament_id}`);
  await ada.follow('Return to the battle');
  await ada.pressAndConfirm('Forfeit');
  await ada.sees('You lose the match, and get no point.');
  await ada.follow('Back to the tournament');
  await ada.sees('Larks lost to', ada.panel('Your matches'));
  await ada.cannot(ada.button('Draw a rival'), 'No matches are left today.');
  await ada.open();
  await ada.sees(/Today’s ladder matches are played. There is more in/);
});

test('a live tournament with deals is hosted, played by hand, and replayed', async (t) => {
  const { server, visit } = await setUp(t, { rules: 'extends = "wilds"' });
  const [adas, bobs] = [await server.token('Ada'), await server.token('Bob')];
  const [boss, ada] = [await visit(), await visit({ viewport: { width: 360, height: 640 } })];
  ada.excuse(JUST_ENDED);
  await ada.signIn(adas);
  await boss.signIn(ADMIN);
  await boss.open('/tournaments/new');
  await boss.page.getByRole('radio', { name: 'Round robin' }).check();
  await boss.field('Live').check();
  await boss.fill({ Name: 'Bot Cup', 'Seconds for each turn': 600, Deals: 1 });
  await boss.field('Wait before each round').selectOption('0');
  await boss.field('Enter everyone').check();
  await boss.press('Open it for entries');
  await boss.press('See who is missing');
  await boss.sees('No team', boss.item('Bob'));
  await boss.press('Start now');
  await boss.follow('Now', boss.panel('Cross-table').getByRole('row').last());
  await boss.panel('Deal 1').waitFor();
  await boss.page.evaluate(axe.source);
  await audit(boss, 'a match');

  // Once she has chosen in one battle, she is pointed to the other.
  const { battles, challenger, opponent } = await server.get(`/matches/${boss.id}`);
  const played = [];
  while (played.length < battles.length) {
    await ada.follow('Play it', ada.page.getByRole('banner'));
    await ada.sees('Your choice');
    await firstOption(ada).click();
    await ada.sees('Waiting for Bob');
    played.push(ada.id);
  }
  assert.deepEqual(played.sort(), battles.map(({ id }) => id).sort());

  const bob = [challenger, opponent].find(({ name }) => name === 'Bob').id;
  for (const { id } of battles) {
    const { turn, options } = await server.get(`/battles/${id}/turn?team=${bob}`, bobs);
    await server.post(`/battles/${id}/choices`, { team: bob, turn, choice: options[0].choice }, bobs);
    await server.post(`/battles/${id}/forfeit`, { side: bob }, bobs);
  }
  await boss.panel('Deal 1').getByRole('link', { name: 'Replay' }).first().click();
  await boss.press('Replay');
  await boss.button('Skip').waitFor();
  await ada.follow('Back to the tournament');
  await ada.sees('Ada beat Bob 2–0', ada.panel('Your matches'));
  await ada.follow('Ada', ada.panel('Standings'));
  await ada.sees('Bot Cup', ada.panel('Trophies'));
});
