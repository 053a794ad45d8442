import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

const PRIVATE = { access: 'invite', private: true };

test('a private world opens to a link, stays live over a reload, and shuts behind the player', async (t) => {
  const { server, visit } = await setUp(t, { rules: '[entry]\naccess = "invite"\nprivate = true' });
  const { token } = await server.post('/players', { name: 'Ada' }, ADMIN);
  const ada = await visit();
  await ada.page.goto(server.url);
  await ada.seesHeading('A private world');
  await ada.page.goto(`${server.url}/#/recover?token=${token}`);
  await ada.press('Sign in');
  await ada.seesHeading('Your roster');
  await ada.goTo('Yard');
  await ada.page.reload();
  await ada.isLive();
  await server.fighter('Maud', {}, ADMIN);
  await ada.sees('Maud', ada.panel('Live from the yard'));

  await ada.open('/sign-out');
  await ada.press('I have saved it: sign out');
  await ada.seesHeading('A private world');
  await ada.fill({ 'Recovery link or token': token });
  await ada.press('Sign in');
  await ada.seesHeading('Your roster');
});

test('a world that turns private shuts out guests, keeps its players, and drops one who is revoked', async (t) => {
  const { server, visit } = await setUp(t);
  const { player, token } = await server.post('/players', { name: 'Ada' });
  const [ada, guest] = [await visit(), await visit()];
  for (const one of [ada, guest]) one.excuse(/status of 401/);
  await ada.signIn(token);
  await ada.goTo('Yard');
  await guest.open();
  await guest.sees('Ada');
  await server.patch('/rules', { entry: PRIVATE });
  await guest.seesHeading('A private world');
  assert.doesNotMatch(await guest.page.content(), /Ada/);
  await server.fighter('Maud', {}, ADMIN);
  await ada.sees('Maud', ada.panel('Live from the yard'));

  await server.delete(`/players/${player.id}/tokens`, ADMIN);
  await server.fighter('Tam', {}, ADMIN);
  await ada.seesHeading('A private world');
  await ada.isWarned('you have been signed out');
});
