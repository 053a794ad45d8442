import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stage } from './support/stage.js';

async function firstFight(newcomer, server) {
  const name = await newcomer.field('Name').inputValue();
  await newcomer.press('Create the fighter');
  await newcomer.follow('Find a rival');
  await newcomer.press('Challenge', newcomer.item('Tam the Miller'));
  await newcomer.seesHeading(/ wins$/);
  const fight = await server.get(`/fights/${newcomer.id}`);
  assert.deepEqual([fight.challenger.name, fight.opponent.name], [name, 'Tam the Miller']);
  await newcomer.seesHeading(`${fight.winner.name} wins`);
}

test('a guest fills an empty world and has a first fight without typing anything', async (t) => {
  const { server, visit } = await stage(t);
  const guest = await visit();
  await guest.open();
  await guest.press('Add a sample cast');
  await guest.sees('Dame Elowen', guest.panel('Leaderboard'));
  await guest.sees('Added a sample cast', guest.page.getByRole('contentinfo'));
  await guest.button('Add a sample cast').waitFor({ state: 'detached' });

  await guest.follow('Play as a guest');
  await firstFight(guest, server);

  await guest.page.reload();
  await guest.goTo('Roster');
  await guest.follow('Find a rival', guest.panel('Fighters'));
});

test('in the league a newcomer signs up, and the cast and both forms fit its rules', async (t) => {
  const { server, visit } = await stage(t, { rules: 'extends = "league"' });
  const ada = await visit();
  await ada.open();
  await ada.press('Add a sample cast');
  await ada.sees('Added a sample cast', ada.page.getByRole('contentinfo'));
  assert.equal(await ada.page.getByText('Play as a guest').count(), 0);

  await ada.signUp('Ada');
  await firstFight(ada, server);
  await ada.follow('Back to the yard');
  await ada.follow('Create a creature');
  await ada.press('Create the creature');
  await ada.sees('Played by Ada');
});

test('a world by invitation offers only to sign in', async (t) => {
  const { visit } = await stage(t, { rules: '[entry]\naccess = "invite"', admin: 'a-token-for-this-test' });
  const stranger = await visit();
  await stranger.open();
  await stranger.sees('No fighter has come yet.');
  assert.deepEqual(await stranger.page.locator('.hero .button').allTextContents(), ['Sign in']);
  await stranger.follow('Sign in');
  await stranger.sees('Ask whoever runs this world for a token.');

  await stranger.signIn('a-token-for-this-test');
  await stranger.goTo('Yard');
  await stranger.press('Add a sample cast');
  await stranger.sees('Old Corvin', stranger.panel('Leaderboard'));
});
