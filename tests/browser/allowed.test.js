// The page offers what the server allows, and nothing else.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cast, castTeams, openView } from './support/every-view.js';
import { setUp } from './support/setup.js';

/** These views write nothing to the game itself. */
const ACCOUNT_VIEWS = ['/account', '/welcome', '/sign-out'];

async function offersNothing({ main }, where) {
  const enabled = main
    .locator('.action > button, .tb-option', { hasNotText: 'Download' })
    .and(main.locator(':not([aria-disabled])'));
  await enabled
    .first()
    .waitFor({ state: 'detached' })
    .catch(async () => assert.fail(`${where} offers ${await enabled.allTextContents()}`));
}

async function signedIn(t, rules) {
  const { server, visit } = await setUp(t, { rules });
  const account = await server.post('/players', { name: 'Ada' });
  const ada = await visit();
  await ada.signIn(account.token);
  return { server, account, ada };
}

const freeze = (server) => server.patch('/rules', { entry: { access: 'closed' } });

for (const [game, makeCast] of Object.entries({ classic: cast, wilds: castTeams })) {
  test(`in a frozen ${game} world, no view has a button that would be refused`, async (t) => {
    const { server, account, ada } = await signedIn(t, `extends = "${game}"`);
    const { views } = await makeCast(server, account, (name) => name);
    await freeze(server);
    for (const [path, words] of Object.entries({ '/': 'just now', ...views })) {
      if (ACCOUNT_VIEWS.includes(path)) continue;
      // The forms that create something give way to a notice.
      await (path.endsWith('/new') ? ada.open(path) : openView(ada, path, words));
      await offersNothing(ada, path);
    }
  });
}

test('a team battle’s options close with a freeze, and open again with the thaw', async (t) => {
  const { server, account, ada } = await signedIn(t, 'extends = "wilds"');
  const team = await server.post('/teams', { name: 'Larks' }, account.token);
  const { id } = await server.post(`/teams/${team.id}/spar`, {}, account.token);
  await openView(ada, `/battles/${id}`, 'Your choice');
  await freeze(server);
  await ada.sees('The world is frozen.', ada.main.getByRole('log'));
  await offersNothing(ada, 'the battle');
  await server.patch('/rules', { entry: { access: 'players' } });
  await ada.main.locator('.tb-option').first().click();
  await ada.sees('Turn 2');
});

test('a standing order answers the requests that wait, and plays the battle under way', async (t) => {
  const { server, account, ada } = await signedIn(t, '[battles]\nturn_seconds = 600');
  const ragnar = await server.fighter('Ragnar', { kind: 'warrior' }, account.token);
  const { challenge } = await server.challenge(await server.fighter('Nell'), ragnar);
  await openView(ada, `/fighters/${ragnar.id}`, 'Nell challenges Ragnar');
  await ada.press('Give a standing order');
  await ada.panel('Requests').waitFor({ state: 'detached' });
  assert.equal((await server.get(`/challenges/${challenge.id}`)).status, 'fought');

  const mine = await server.creature('Wicklet', { max_hit_points: 90 }, account.token);
  const rival = await server.creature('Duskit', { auto_accept: true });
  const battle = await server.post('/battles', { challenger: mine.id, opponent: rival.id }, account.token);
  await openView(ada, `/creatures/${mine.id}`, 'In battle');
  await ada.press('Give a standing order');
  await ada.main.getByText('In battle').waitFor({ state: 'detached' });
  assert.equal((await server.get(`/battles/${battle.id}`)).ending, 'defeat');
});
