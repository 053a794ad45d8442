import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { audit } from './support/audit.js';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

const PHONE = { viewport: { width: 360, height: 640 } };
const WILDS = 'extends = "wilds"';
/** A battle can end between the page's reads of it and of its Turn. */
const JUST_ENDED = /status of 409 .*\/turn\?/;

const options = ({ page }) => page.getByRole('group', { name: 'Your options' });
const openOptions = (visitor) => options(visitor).getByRole('button', { disabled: false });
const seesTurn = ({ main }, turn) =>
  main.locator('.tb-bar > b', { hasText: new RegExp(`^Turn ${turn}(?!\\d)`) }).waitFor();

async function fitsPhone({ page }, where) {
  const size = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
  assert.deepEqual(await page.evaluate(size), [360, 640], where);
}

/** Checks both active members' hit points on the screen. */
async function showsHitPoints({ main }, { challenger, opponent }) {
  const wanted = [opponent, challenger].map(({ members, active }) => String(members[active].hit_points));
  const shown = await main.getByRole('meter').evaluateAll((all) => all.map((it) => it.ariaValueNow));
  assert.deepEqual(shown, wanted);
}

async function playerWithTeam(server, name) {
  const token = await server.token(name);
  return { token, team: await server.post('/teams', { name: `${name}’s Own` }, token) };
}

test('a newcomer is in a battle with one press, and plays it by keyboard on a phone', async (t) => {
  const { server, visit } = await setUp(t, { rules: `${WILDS}\n[teams]\nturn_limit = 4` });
  const ada = await visit(PHONE);
  ada.excuse(JUST_ENDED);
  await ada.page.addInitScript(axe.source);
  await ada.open();
  await ada.press('Battle now');
  await openOptions(ada).first().waitFor();
  await audit(ada, 'the first turn');
  await ada.press('Details');
  await ada.sees('No move seen yet', ada.panel('Teams and log'));
  await ada.press('Close');
  // This is where the focus stays for a player who presses only the number keys.
  await ada.main.focus();

  const id = ada.id;
  let battle = await server.get(`/battles/${id}`);
  while (battle.status === 'active') {
    await seesTurn(ada, battle.turn);
    const key = await openOptions(ada).first().getAttribute('aria-keyshortcuts');
    await showsHitPoints(ada, battle.teams);
    await fitsPhone(ada, `turn ${battle.turn}`);
    await Promise.all([ada.page.waitForResponse(/choices$/), ada.page.keyboard.press(key)]);
    battle = await server.get(`/battles/${id}`);
  }
  const verdict = !battle.winner
    ? 'A draw'
    : battle.winner.id === battle.challenger.id
      ? 'Victory!'
      : 'Defeat';
  await ada.sees(verdict, ada.panel('Result'));
  await ada.sees('It was practice, so no rating moves.', ada.panel('Result'));
  await ada.button('Battle again').and(ada.page.locator(':focus')).waitFor();
  await fitsPhone(ada, 'the result');
  await audit(ada, 'the result');
  await ada.follow('Save your link, to keep your place');
  await ada.follow('I have saved it');
  await ada.open(`/battles/${id}`);
  await ada.panel('Result').waitFor();
  assert.equal(await ada.main.getByText('Save your link').count(), 0);
  await ada.press('Battle again');
  await openOptions(ada).first().waitFor();
  assert.notEqual(ada.id, id);

  await ada.press('Details');
  await ada.pressAndConfirm('Forfeit');
  await ada.sees('Defeat', ada.panel('Result'));
  await ada.panel('Teams and log').waitFor({ state: 'hidden' });
});

test('a player sees that the rival has chosen, and a spectator sees no options', async (t) => {
  const { server, visit } = await setUp(t, { rules: `${WILDS}\n[battles]\nturn_seconds = 600` });
  const [own, rival] = [await playerWithTeam(server, 'Ada'), await playerWithTeam(server, 'Bo')];
  const { id } = await server.post(
    '/battles',
    { challenger: rival.team.id, opponent: own.team.id },
    rival.token,
  );
  const [ada, guest] = [await visit({ colorScheme: 'dark' }), await visit()];
  ada.excuse(JUST_ENDED);
  await ada.page.addInitScript(axe.source);
  await ada.signIn(own.token);
  await ada.goTo('Inbox');
  await ada.follow('Answer');
  await ada.sees('The winner takes rating from the loser');
  await ada.press('Accept');
  await ada.sees('Your choice');
  await ada.main.getByRole('timer').waitFor();

  const turnOf = ({ team, token }) => server.get(`/battles/${id}/turn?team=${team.id}`, token);
  for (const { label, damage } of (await turnOf(own)).options.filter((option) => option.damage))
    await options(ada)
      .getByRole('button', { name: `${label} ${damage} damage` })
      .waitFor();
  await server.post(
    `/battles/${id}/choices`,
    { team: rival.team.id, turn: 1, choice: 'switch:1' },
    rival.token,
  );
  await ada.sees('Your rival has chosen');
  await audit(ada, 'a dark desktop');
  await guest.open(`/battles/${id}`);
  await guest.sees('Waiting for Ada’s Own');
  assert.equal(await options(guest).count(), 0);

  await options(ada).getByRole('button', { name: 'Switch to' }).first().click();
  await guest.sees('Ada’s Own sent in', guest.main.getByRole('log'));
  await ada.pressAndConfirm('Forfeit');
  await guest.sees('Bo’s Own wins', guest.panel('Result'));
  const { rating_change } = await server.get(`/battles/${id}`);
  await ada.sees(`Rating −${rating_change}`, ada.panel('Result'));

  await ada.follow('Find a rival');
  await ada.sees('is ready for battle', ada.panel('History'));
  assert.equal(await ada.panel('History').getByText('sent in').count(), 0);

  await ada.goTo('Battles');
  await ada.sees('Bo’s Own wins by forfeit');
  await ada.open('/leaderboards/teams');
  await ada.main.getByRole('row', { name: 'Bo’s Own' }).waitFor();
  await ada.goTo('Yard');
  await ada.sees('Ada’s Own', ada.panel('Live from the yard'));
});

test('a proposer who has moved on is called to the battle, and a phone’s result points to the inbox', async (t) => {
  const { server, visit } = await setUp(t, { rules: `${WILDS}\n[battles]\nturn_seconds = 600` });
  const [own, rival] = [await playerWithTeam(server, 'Ada'), await playerWithTeam(server, 'Bo')];
  const ada = await visit(PHONE);
  ada.excuse(JUST_ENDED);
  await ada.signIn(own.token);
  await ada.goTo('Rivals');
  await ada.main.locator(`a[href="#/teams/${own.team.id}"]`, { hasText: 'Teams' }).click();
  await ada.press('Propose a battle');
  await ada.sees('Waiting for Bo’s Own to answer');
  await ada.sees('twice in a row loses the battle');
  const { id } = ada;
  await ada.goTo('Yard');
  await server.post(`/battles/${id}/accept`, {}, rival.token);
  await ada.follow('Play it', ada.page.getByRole('banner'));
  await ada.sees('Your choice');
  await openOptions(ada).first().click();
  await ada.sees('Waiting for Bo’s Own');
  await ada.page.reload();
  await ada.sees('You have chosen.', ada.main.getByRole('log'));

  await server.post(`/battles/${id}/forfeit`, { side: rival.team.id }, rival.token);
  await ada.sees('The winner takes rating from the loser', ada.panel('Result'));
  await server.post('/battles', { challenger: rival.team.id, opponent: own.team.id }, rival.token);
  await ada.sees('Someone is waiting for you');
  await fitsPhone(ada, 'the result');
  await ada.follow('Someone is waiting for you');
  await ada.follow('Answer');

  await ada.open(`/teams/${own.team.id}`);
  await ada.sees('not listed during their rematch wait', ada.panel('Rivals'));
});

test('a player who lets the clock run out is told so, and the one who chose is not', async (t) => {
  const { server, visit } = await setUp(t, { rules: `${WILDS}\n[battles]\nturn_seconds = 10` });
  const [own, rival] = [await playerWithTeam(server, 'Ada'), await playerWithTeam(server, 'Bo')];
  const proposal = { challenger: rival.team.id, opponent: own.team.id };
  const { id } = await server.post('/battles', proposal, rival.token);
  const [ada, bo] = [await visit(), await visit()];
  for (const [player, { token }] of [
    [ada, own],
    [bo, rival],
  ]) {
    player.excuse(JUST_ENDED);
    await player.signIn(token);
    await player.open(`/battles/${id}`);
  }
  await ada.press('Accept');
  await openOptions(bo).filter({ hasText: 'Switch to' }).first().click();
  await ada.sees('Your time ran out, so the server chose for you.');
  await bo.sees('Bo’s Own sent in', bo.main.getByRole('log'));
  assert.equal(await bo.main.getByText('Your time ran out').count(), 0);
});

test('a replay starts at full health, and plays the steps out in order', async (t) => {
  const { server, visit } = await setUp(t, { rules: WILDS });
  const { team, token } = await playerWithTeam(server, 'Ada');
  const battle = await server.post(`/teams/${team.id}/spar`, { auto: true }, token);
  const [started, first] = (await server.get(`/events?subject=${battle.id}&type=battle.started,battle.turn`))
    .items;
  const guest = await visit();
  await guest.page.clock.install();
  await guest.open(`/battles/${battle.id}`);
  await guest.button('Replay').waitFor();
  // The test moves the page's clock, so that no beat can pass unseen.
  await guest.page.clock.pauseAt(Date.now() + 10_000);
  await guest.press('Replay');
  await guest.button('Skip').waitFor();
  await showsHitPoints(guest, started.data.battle.teams);
  const lines = guest.main.getByRole('log').locator('.near, .far');
  assert.equal(await lines.count(), 0);
  await guest.page.clock.runFor(800);
  await lines.filter({ hasText: first.data.steps[0].summary }).waitFor();
  assert.equal(await lines.count(), 1);
  await guest.press('Skip');
  await guest.panel('Result').waitFor();
  await showsHitPoints(guest, battle.teams);
});

test('in the wilds a lure shows its chance, and one can flee and explore again', async (t) => {
  const { server, visit } = await setUp(t, { rules: WILDS });
  const { player, token } = await server.post('/players', { name: 'Ada' });
  const members = [];
  for (const species_id of ['cindercub', 'mossling', 'elvering']) {
    const creature = await server.post('/creatures', { species_id, level: 30, owner: player.id }, ADMIN);
    members.push({ creature: creature.id });
  }
  const team = await server.post('/teams', { name: 'W'.repeat(40), members }, token);
  const { id } = await server.post(`/teams/${team.id}/explore`, { region: 'meadow' }, token);
  const turn = await server.get(`/battles/${id}/turn?team=${team.id}`, token);
  const { chance } = turn.options.find(({ choice }) => choice === 'item:lure');
  const ada = await visit(PHONE);
  ada.excuse(JUST_ENDED);
  await ada.page.addInitScript(axe.source);
  await ada.signIn(token);
  await ada.open(`/battles/${id}`);
  await options(ada).getByRole('button', { name: 'Items' }).click();
  await ada.button(`Lure ${Math.round(chance * 100)}% chance of a catch · 3 left`).waitFor();
  await fitsPhone(ada, 'the items');
  await audit(ada, 'the items');
  await ada.press('Flee');
  await ada.sees('Got away', ada.panel('Result'));
  await ada.sees('Your team is back at full health.', ada.panel('Result'));

  await ada.press('Explore again');
  await openOptions(ada).first().waitFor();
  await ada.page.goBack();
  await ada.cannot(ada.button('Explore again'), 'is in a battle');
  await ada.sees('Return to your battle', ada.panel('Result'));
  assert.equal(await ada.main.getByText('Someone is waiting').count(), 0);
  await ada.follow('Return to your battle');
  await openOptions(ada).first().waitFor();
  // The team is far too strong to lose, but a move may miss.
  while (!(await ada.panel('Result').getByText('Victory!').isVisible())) {
    const blow = openOptions(ada).filter({ hasText: 'damage' }).first();
    await blow.or(ada.panel('Result').getByText('Victory!')).waitFor();
    if (await blow.isVisible()) await Promise.all([ada.page.waitForResponse(/choices$/), blow.click()]);
  }
  const { experience } = await server.get(`/battles/${ada.id}`);
  await ada.sees(`+${experience} experience`, ada.panel('Result'));
  await fitsPhone(ada, 'the result');
});

test('the screen warns of a feared type, a move that would do nothing, and a catch that cannot be tried', async (t) => {
  const figures = 'hit_points = 900, attack = 50, defense = 50, speed = 50, moves = { bump = 1, doze = 1 }';
  const rules = `[moves]
bump = { name = "Bump", power = 10 }
doze = { name = "Doze", effect = { heal = 0.5 } }
[species]
pip = { name = "Pip", type = "light", starter = true, ${figures} }
mudge = { name = "Mudge", type = "dark", ${figures} }
[regions]
lawn = { name = "Lawn", levels = [1, 1], species = { mudge = 1 } }`;
  const { visit } = await setUp(t, { rules });
  const ada = await visit(PHONE);
  await ada.open('/wilds');
  await ada.press('Choose Pip');
  await ada.press('Explore Lawn');
  await ada.sees('You cannot catch it this time.');
  await ada.sees('Fears Dark', ada.main.locator('.near .tb-plate'));
  await ada.sees('Not hurt', options(ada));
  await openOptions(ada).filter({ hasText: 'Bump' }).click();
  await seesTurn(ada, 2);
  assert.equal(await options(ada).getByText('Not hurt').count(), 0);
  await fitsPhone(ada, 'the warnings');
});

test('a game without species shows nothing of teams', async (t) => {
  const { visit } = await setUp(t, { rules: 'extends = "arena"' });
  const guest = await visit();
  await guest.open();
  await guest.button('Fight now').waitFor();
  await guest.panel('Leaderboard').getByRole('radio', { name: 'Wins' }).waitFor();
  assert.equal(await guest.page.getByText(/^(Teams|Wilds|Battle now)$/).count(), 0);
});
