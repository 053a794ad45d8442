import assert from 'node:assert/strict';
import { test } from 'node:test';
import { proxy } from './support/proxy.js';
import { setUp } from './support/setup.js';

test('a shared link opens a fighter, with a chart of their fights and nothing to press for them', async (t) => {
  const { server, visit } = await setUp(t);
  const token = await server.token('Ada');
  const maud = await server.fighter('Maud', { skills: { spear: 10 } }, token);
  const tam = await server.fighter('Tam', { skills: { mace: 10 } });
  const ratings = [maud.rating];
  for (const skill of ['spear', 'spear', 'mace']) {
    ratings.push((await server.challenge(maud, tam, token, skill)).challenger.rating);
  }

  const friend = await visit();
  await friend.open(`/fighters/${maud.id}`);
  await friend.page.getByRole('img', { name: 'Wealth: 100, 110, 120, 110' }).waitFor();
  await friend.page.getByRole('img', { name: `Rating: ${ratings.join(', ')}` }).waitFor();
  assert.equal(await friend.page.title(), 'Maud · Tiltyard');
  assert.equal(await friend.panel('Orders').count(), 0);

  await friend.panel('History').getByRole('link').first().click();
  await friend.seesHeading('Tam wins');
  await friend.page.goBack();
  await friend.seesHeading('Maud');
});

test('the back button returns to a search, and to a page of a leaderboard', async (t) => {
  const { server, visit } = await setUp(t);
  for (let wealth = 1; wealth <= 27; wealth++) await server.fighter(`Squire ${wealth}`, { wealth });
  const guest = await visit();
  await guest.open('/fighters');
  await guest.fill({ 'Search by name': 'squire 27' });
  await guest.follow('Squire 27');
  await guest.seesHeading('Squire 27');
  await guest.page.goBack();
  assert.equal(await guest.field('Search by name').inputValue(), 'squire 27');

  await guest.open('/leaderboards/wealth');
  await guest.follow('Next page');
  await guest.follow('Squire 1');
  await guest.seesHeading('Squire 1');
  await guest.page.goBack();
  await guest.main.getByRole('table').waitFor();
  assert.deepEqual(await guest.main.getByRole('table').getByRole('link').allTextContents(), [
    'Squire 2',
    'Squire 1',
  ]);
});

test('an address with nothing behind it says so', async (t) => {
  const { server, visit } = await setUp(t);
  const { id } = await server.fighter('Maud');
  const guest = await visit();
  await guest.open('/no/such/view');
  await guest.sees('Nothing has this address.');

  await guest.open(`/fighters/${id}`);
  await guest.seesHeading('Maud');
  guest.excuse(/status of 404/);
  await server.delete(`/fighters/${id}`);
  await guest.seesHeading('Not in the lists');
});

test('the page plays under a proxy’s sub-path, with a session for each path', async (t) => {
  const { server, visit } = await setUp(t);
  const front = await proxy(t, server, ['/game', '/worlds/two']);
  const ada = await visit();
  ada.excuse(/net::ERR_/);
  ada.origins = [front];
  ada.home = `${front}/game`;
  await ada.signUp('Ada');
  await ada.press('Create the fighter');
  await ada.sees('Played by Ada');
  await server.fighter('Tam');
  await ada.press('Show curl');
  await ada.sees(`curl -X POST '${front}/game/fighters'`, ada.panel('Your calls'));
  assert.equal(await ada.page.getByText('the public API').getAttribute('href'), `${front}/game/docs`);
  await ada.open('/welcome');
  await ada.pressAndConfirm('Make a new link');
  await ada.sees(`${front}/game/#/recover?token=`);

  ada.home = `${front}/worlds/two`;
  await ada.open('/account');
  await ada.seesHeading('Join the tournament');
  ada.home = `${front}/game`;
  await ada.open('/account');
  await ada.seesHeading('Ada');
});
