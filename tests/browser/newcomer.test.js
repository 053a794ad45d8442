import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

async function firstFight(newcomer, server) {
  const name = await newcomer.field('Name').inputValue();
  await newcomer.press('Create the fighter');
  await newcomer.follow('Find a rival');
  await newcomer.arm('Mace');
  await newcomer.press('Challenge', newcomer.item('Tam the Miller'));
  await newcomer.seesHeading(/ wins$/);
  const fight = await server.get(`/fights/${newcomer.id}`);
  assert.deepEqual([fight.challenger.name, fight.opponent.name], [name, 'Tam the Miller']);
  await newcomer.seesHeading(`${fight.winner.name} wins`);
}

test('a guest fills an empty world and has a first fight without typing', async (t) => {
  const { server, visit } = await setUp(t);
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
  const { server, visit } = await setUp(t, { rules: 'extends = "league"' });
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
  await ada.follow('Find a rival');
  await ada.press('Propose a battle', ada.item('Duskit'));
  await ada.sees('Your turn');
});

test('a world by invitation offers only to sign in', async (t) => {
  const { visit } = await setUp(t, { rules: '[entry]\naccess = "invite"' });
  const stranger = await visit();
  await stranger.open();
  await stranger.sees('No fighter has come yet.');
  assert.deepEqual(await stranger.page.locator('.hero .button').allTextContents(), ['Sign in']);
  await stranger.follow('Sign in');
  await stranger.sees('Ask whoever runs this world for a sign-in link.');

  await stranger.signIn(ADMIN);
  await stranger.goTo('Yard');
  await stranger.press('Add a sample cast');
  await stranger.sees('Old Corvin', stranger.panel('Leaderboard'));
});

for (const rules of ['classic', 'league']) {
  const names = async (server, path) =>
    (await server.get(path)).items.map((one) => one.name ?? one.evolution.species).sort();
  const assertWhole = async (server) => {
    for (const [path, count] of Object.entries({ '/fighters': 8, '/creatures': 4 })) {
      const all = await names(server, path);
      assert.deepEqual([all.length, new Set(all).size], [count, count], all.join());
    }
  };

  test(`a ${rules} cast that is cut off half-way can be finished after a reload`, async (t) => {
    const { server, visit } = await setUp(t, { rules: `extends = "${rules}"` });
    const guest = await visit();
    guest.excuse(/ERR_FAILED|status of 409/);
    await guest.open();
    await guest.page.route('**/fighters', (route) =>
      route.request().postData().includes('Nell') ? route.abort() : route.continue(),
    );
    await guest.press('Add a sample cast');
    await guest.seesBeside(guest.button('Add a sample cast'), 'No answer came');
    await guest.page.unrouteAll();
    await guest.page.reload();
    await guest.press('Add a sample cast');
    await guest.isTold('Added a sample cast');
    await assertWhole(server);
  });

  test(`two visitors who add a ${rules} cast at once get one`, async (t) => {
    const { server, visit } = await setUp(t, { rules: `extends = "${rules}"` });
    const both = [await visit(), await visit()];
    for (const guest of both) {
      guest.excuse(/status of 409/);
      await guest.open();
      await guest.button('Add a sample cast').focus();
    }
    await Promise.all(both.map((guest) => guest.page.keyboard.press('Enter')));
    for (const guest of both) await guest.isTold('Added a sample cast');
    await assertWhole(server);
  });
}

test('the cast answers at once, and anybody may answer for a guest’s warrior', async (t) => {
  const { server, visit } = await setUp(t);
  const guest = await visit();
  await guest.open('/fighters/new');
  await guest.press('Create the fighter');
  await guest.follow('Find a rival');
  await guest.press('Add a sample cast');
  await guest.isTold('Added a sample cast');
  await guest.arm('Spear');
  await guest.press('Challenge', guest.item('Brunhild'));
  await guest.seesHeading(/ wins$/);

  await server.fighter('Godric', { kind: 'warrior' });
  await guest.follow('Find another rival');
  await guest.press('Challenge', guest.item('Godric'));
  await guest.press('Accept for them');
  await guest.seesHeading(/ wins$/);
});

test('a league player with only their own to meet is shown a way on', async (t) => {
  const { server, visit } = await setUp(t, { rules: 'extends = "league"' });
  const token = await server.token('Ada');
  for (const name of ['Maud', 'Edith']) await server.fighter(name, {}, token);
  const ada = await visit();
  await ada.signIn(token);
  await ada.open('/creatures');
  await ada.follow('Look for a fighter instead');
  await ada.sees('No other player has a fighter yet.');
  await ada.press('Add a sample cast');
  await ada.sees('Old Corvin');
});

test('a guest is warned first, and what they made stays apart once they sign up', async (t) => {
  const { visit } = await setUp(t);
  const ada = await visit();
  await ada.open('/fighters/new');
  await ada.sees('what you make is anybody’s');
  await ada.fill({ Name: 'Maud' });
  await ada.press('Create the fighter');
  await ada.seesHeading('Maud');
  await ada.signUp('Ada');
  assert.equal(await ada.main.getByText('what you make is anybody’s').count(), 0);
  await ada.goTo('Roster');
  await ada.sees('anybody may play it', ada.item('Maud', ada.panel('Made as a guest')));
  await ada.sees('None yet.', ada.panel('Fighters'));
});

test('a world with fighters enough of its own is offered no cast', async (t) => {
  const { server, visit } = await setUp(t);
  for (const name of ['Maud', 'Tam', 'Nell']) await server.fighter(name);
  const guest = await visit();
  await guest.open();
  await guest.button('Add a sample cast').waitFor();
  await server.fighter('Fulk');
  await guest.button('Add a sample cast').waitFor({ state: 'detached' });
});

test('Fight now shows the levels and the link on a phone’s first screen, whichever answers are lost', async (t) => {
  const { server, visit } = await setUp(t, { rules: 'extends = "arena"' });
  const viewport = { width: 360, height: 640 };
  for (const isCutOff of [false, true]) {
    const ada = await visit({ viewport });
    await ada.open();
    await ada.loseAnswers('**/fighters');
    if (isCutOff) await ada.page.route('**/fighters?*', (route) => route.abort());
    const [sent] = await Promise.all([
      ada.page.waitForRequest((request) => request.postData()?.includes('skills')),
      ada.press('Fight now'),
    ]);
    if (isCutOff) {
      await ada.isTold('cannot be reached');
      await ada.page.unrouteAll({ behavior: 'ignoreErrors' });
      await ada.page.reload();
    } else await ada.seesHeading(/ wins$/);
    const panel = ada.panel('Your secret levels');
    const { y, height } = await panel.getByRole('link', { name: 'Save my link' }).boundingBox();
    const footer = await ada.page.getByRole('contentinfo').boundingBox();
    assert.ok(y > 0 && y + height <= Math.min(footer.y, viewport.height), `Save my link is at ${y}`);
    const levels = await panel.getByRole('definition').allTextContents();
    assert.deepEqual(levels.map(Number), Object.values(sent.postDataJSON().skills));
  }
  assert.equal((await server.get('/fighters')).items.filter(({ house }) => !house).length, 2);
});

test('a friend is brought back to the tournament that they came for, and one too many is told why not', async (t) => {
  const { server, visit } = await setUp(t, { rules: '[entry]\naccess = "players"\nsignups_per_hour = 1' });
  const { id } = await server.post('/tournaments', { name: 'Friday cup', format: 'knockout' }, ADMIN);
  const [friend, late] = [await visit(), await visit()];
  const signUp = async (visitor, name) => {
    await visitor.open(`/tournaments/${id}`);
    await visitor.follow('Sign in', visitor.page.getByRole('banner'));
    await visitor.fill({ 'Player name': name });
    await visitor.press('Sign up');
  };
  await signUp(friend, 'Ada');
  await friend.seesHeading('Save your recovery link');
  await friend.page.reload();
  await friend.follow('I have saved it');
  await friend.follow('Create a fighter');
  await friend.press('Create the fighter');
  await friend.seesHeading('Friday cup');

  late.excuse(/status of 429/);
  await signUp(late, 'Bo');
  await late.seesBeside(late.button('Sign up'), /in an hour.*shares an address.*sign up from (?!\d{4}-)/);
  await late.fill({ 'Recovery link or token': ADMIN });
  await late.press('Sign in');
  await late.seesHeading('Friday cup');
});
