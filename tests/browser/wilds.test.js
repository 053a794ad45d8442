import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { audit } from './support/audit.js';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

/** Its own small game, so that tuning `wilds` does not change these tests. */
const rules = `
extends = "classic"
[entry]
creatures = "catalog"
[daily]
experience = 10
[moves]
nip = { name = "Nip", power = 500 }
bump = { name = "Bump", power = 10 }
rush = { name = "Rush", power = 10, priority = 1 }
doze = { name = "Doze", uses = 2, effect = { heal = 0.5 } }
roar = { name = "Roar", effect = { raise = "attack", stages = 1 } }
[species]
pip = { name = "Pip", type = "light", hit_points = 900, attack = 90, defense = 90, speed = 90, moves = { nip = 1 }, starter = true, evolves = { level = 40, into = "pippin" } }
pippin = { name = "Pippin", type = "light", hit_points = 900, attack = 90, defense = 90, speed = 90, moves = { nip = 1, bump = 2, rush = 3, doze = 4, roar = 5 } }
mudge = { name = "Mudge", type = "dark", hit_points = 9, attack = 9, defense = 9, speed = 9, moves = { bump = 1 }, experience_value = 900 }
[items]
lure = { name = "Lure", price = 20, effect = { catch = 1.0 } }
chart = { name = "Chart", price = 50 }
[regions]
lawn = { name = "Lawn", levels = [1, 1], species = { mudge = 1 } }
moor = { name = "Moor", levels = [1, 2], species = { pippin = 1 }, needs = "chart" }
`;

const PHONE = { viewport: { width: 360, height: 640 }, colorScheme: 'dark' };

async function check(visitor, where) {
  await visitor.page.evaluate(axe.source);
  await audit(visitor, where);
  const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
  assert.equal(await visitor.page.evaluate(overflow), 0, where);
}

async function pressKey(control, key) {
  await control.focus();
  await control.page().keyboard.press(key);
}

test('a newcomer on a phone takes a starter, buys a map and explores', async (t) => {
  const { server, visit } = await setUp(t, { rules });
  const ada = await visit(PHONE);
  await ada.open('/creatures/new');
  await ada.button('Choose Pip').waitFor();
  assert.equal(await ada.field('Hit points').count(), 0);
  await check(ada, 'the starters');

  await pressKey(ada.button('Choose Pip'), 'Enter');
  await ada.sees('Win fights to earn wealth. Next to buy: Lure, which takes 20 wealth more.');
  const [team] = (await server.get('/teams')).items;
  assert.deepEqual(
    team.members.map(({ species_id }) => species_id),
    ['pip'],
  );
  await ada.sees('1 / 3', ada.panel('Collection'));
  assert.equal(await ada.panel('Collection').locator('.silhouette').count(), 2);
  const moor = ada.item('Moor', ada.panel('Map'));
  await ada.cannot(ada.button('Explore', moor), 'Needs Chart: 50 wealth in the shop.');

  await server.post(`/teams/${team.id}/explore`, { region: 'lawn', auto: true }, ADMIN);
  await ada.sees('You have all the experience that today allows.');

  const fighter = await server.fighter('Bea', { owner: team.owner.id }, ADMIN);
  await ada.cannot(ada.button('Buy for 50'), '50 short');
  await server.post(`/fighters/${fighter.id}/grants`, { amount: 70 }, ADMIN);
  await ada.press('Buy Chart');
  await ada.sees('You have it.', ada.item('Chart', ada.panel('Shop')));
  await ada.press('Buy for 20');
  await ada.sees('× 1', ada.item('Lure', ada.panel('Your items')));
  assert.equal((await server.get(`/fighters/${fighter.id}`)).spendable, 0);
  await check(ada, 'the wilds');

  await ada.press('Explore', moor);
  await ada.page.waitForURL(/#\/battles\//);
  assert.equal((await server.get(`/battles/${ada.id}`)).region, 'moor');
});

test('a player builds a team by keyboard, proposes a battle and spars', async (t) => {
  const { server, visit } = await setUp(t, { rules });
  const { player, token } = await server.post('/players', { name: 'Ada' });
  const give = (species_id) => server.post('/creatures', { species_id, level: 5, owner: player.id }, ADMIN);
  const [pippin, mudge] = [await give('pippin'), await give('mudge')];
  const rival = await server.post('/teams', { name: 'Rooks' }, await server.token('Bob'));
  const ada = await visit();
  await ada.signIn(token);
  await ada.open(`/creatures/${pippin.id}`);
  await ada.sees('Heals 50% · 2 uses', ada.panel('Moves'));
  await ada.sees('Speed');

  await ada.open('/teams');
  await ada.fill({ 'Team name': 'Larks' });
  await ada.press('Create the team');
  await ada.seesHeading('Larks');
  const { id } = ada;
  const box = (name) => ada.main.getByRole('checkbox', { name });
  await pressKey(box('Mudge'), 'Space');
  await pressKey(box('Pippin'), 'Space');
  assert.equal(await box('Nip').isDisabled(), true);
  await pressKey(box('Roar'), 'Space');
  await pressKey(box('Nip'), 'Space');
  await pressKey(ada.button('Send out first'), 'Enter');
  await ada.page.locator(':focus', { hasText: 'Goes out first' }).waitFor();
  await ada.cannot(ada.button('Spar with the house'), 'Save the team first.');
  await check(ada, 'the builder');
  await pressKey(ada.button('Save the team'), 'Enter');
  await ada.cannot(ada.button('Save the team'), 'All is saved.');
  assert.deepEqual(
    (await server.get(`/teams/${id}/moves`, token)).items.map((one) => [
      one.creature.id,
      one.moves.toSorted(),
      one.default,
    ]),
    [
      [pippin.id, ['bump', 'doze', 'nip', 'rush'], false],
      [mudge.id, ['bump'], true],
    ],
  );

  await ada.press('Propose a battle', ada.item('Rooks', ada.panel('Rivals')));
  await ada.page.waitForURL(/#\/battles\//);
  assert.equal((await server.get(`/battles/${ada.id}`)).opponent.id, rival.id);

  await ada.open(`/teams/${id}`);
  await ada.main.getByRole('radio', { name: 'Greedy' }).check();
  const sent = ada.page.waitForRequest(/\/spar$/);
  await ada.press('Spar with the house');
  assert.deepEqual((await sent).postDataJSON(), { style: 'greedy' });
  await ada.page.waitForURL(/#\/battles\//);
});
