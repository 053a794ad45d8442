import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setUp } from './support/setup.js';

/** Ada, signed in, with a knight. */
async function knightAtHome(t, rules) {
  const { server, visit } = await setUp(t, { rules });
  const token = await server.token('Ada');
  const knight = await server.fighter('Elowen', { kind: 'knight_errant' }, token);
  const ada = await visit();
  await ada.signIn(token);
  return { server, token, knight, ada };
}

test('accept follows the challenger’s travels, and decline works throughout', async (t) => {
  const { server, knight, ada } = await knightAtHome(t);
  const rival = await server.fighter('Percival', { kind: 'knight_errant' });
  await server.challenge(rival, knight, null, 'spear');
  const { challenge } = await server.challenge(rival, knight, null, 'mace');
  await ada.goTo(/Inbox 2/);

  await server.post(`/fighters/${rival.id}/travel`);
  await ada.cannot(ada.button('Accept', ada.item('Spear')), 'traveling');
  await ada.press('Decline', ada.item('Mace'));
  await ada.item('Mace', ada.panel('Challenges to you')).waitFor({ state: 'detached' });
  assert.equal((await server.get(`/challenges/${challenge.id}`)).status, 'declined');

  await server.post(`/fighters/${rival.id}/return`);
  await ada.press('Accept');
  await ada.seesHeading(/ wins$/);
});

test('withdraw waits until the challenger has fought someone else', async (t) => {
  const { server, token, knight, ada } = await knightAtHome(t);
  const { challenge } = await server.challenge(
    knight,
    await server.fighter('Ragnar', { kind: 'warrior' }),
    token,
  );
  await ada.goTo('Inbox');
  await ada.cannot(ada.button('Withdraw'), 'only after fighting someone');

  await server.challenge(knight, await server.fighter('Tam'), token);
  await ada.press('Withdraw');
  await ada.sees('None is waiting for an answer.');
  assert.equal((await server.get(`/challenges/${challenge.id}`)).status, 'withdrawn');
});

test('a knight’s page answers the oldest request', async (t) => {
  const { server, knight, ada } = await knightAtHome(t);
  for (const name of ['Tam', 'Nell', 'Fulk']) await server.challenge(await server.fighter(name), knight);
  await ada.follow('Elowen');
  await ada.press('Decline the oldest');
  await ada.press('Accept the oldest');
  await ada.seesHeading(/ wins$/);
  assert.equal((await server.get(`/fights/${ada.id}`)).challenger.name, 'Nell');
});

test('a traveling knight counts down by the server’s clock, not the browser’s', async (t) => {
  const { ada } = await knightAtHome(t, '[travel]\nmin_seconds = 3000');
  await ada.page.clock.setSystemTime(Date.now() + 86_400_000);
  await ada.follow('Elowen');
  await ada.press('Travel');
  await ada.cannot(ada.button('Return'), /Can return in [45]\d:\d\d/);
});

test('a knight returns once the countdown has run out', async (t) => {
  const rules = '[travel]\nmin_seconds = 1\ntreasure_chance = 1.0\ntreasure_min = 77\ntreasure_max = 77';
  const { ada } = await knightAtHome(t, rules);
  await ada.follow('Elowen');
  await ada.press('Travel');
  await ada.press('Return');
  await ada.sees(/^177$/);
});

test('whoever waits is told how it ended, on the spot and later', async (t) => {
  const { server, token, knight, ada } = await knightAtHome(t);
  const ragnar = await server.fighter('Ragnar', { kind: 'warrior' });
  const ask = async (skill) => (await server.challenge(knight, ragnar, token, skill)).challenge.id;
  const [first, second] = [await ask('spear'), await ask('mace')];
  await ada.goTo('Inbox');
  await ada.item('Mace').waitFor();
  const declined = await server.post(`/challenges/${first}/decline`);
  await ada.isTold(declined.summary);
  await ada.sees(declined.summary, ada.panel('Lately ended'));

  await ada.page.goto('about:blank');
  const { fight } = await server.post(`/challenges/${second}/accept`);
  await ada.open('/inbox');
  await ada.follow(fight.summary, ada.panel('Lately ended'));
  await ada.seesHeading(`${fight.winner.name} wins`);
});

test('travel and retirement say beforehand what they cost', async (t) => {
  const { ada } = await knightAtHome(t, 'extends = "league"');
  await ada.follow('Elowen');
  await ada.seesBeside(ada.button('Travel'), /5 minutes at least.* 2% of journeys/);
  await ada.seesBeside(ada.button('Retire'), 'wealth and rating are lost');
});

test('a countdown allows for a world whose time is ahead', async (t) => {
  const { server, ada } = await knightAtHome(t, '[travel]\nmin_seconds = 3000');
  await ada.page.route(`${server.url}/`, async (route) => {
    if (route.request().isNavigationRequest()) return route.continue();
    await route.fulfill({ json: { ...(await server.get('/')), clock_lead_seconds: 1800 } });
  });
  await ada.page.reload();
  await ada.follow('Elowen');
  await ada.press('Travel');
  await ada.cannot(ada.button('Return'), /Can return in (19|20):\d\d/);
});
