import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setUp } from './support/setup.js';

/** Ada, signed in, with Maud, and Bo's Tam to challenge. */
async function rivals(t, rules) {
  const { server, visit } = await setUp(t, { rules });
  const token = await server.token('Ada');
  const maud = await server.fighter('Maud', { skills: { mace: 9 } }, token);
  const tam = await server.fighter('Tam', {}, await server.token('Bo'));
  const ada = await visit();
  await ada.signIn(token);
  await ada.goTo('Rivals');
  return { server, token, maud, tam, ada, challenge: ada.button('Challenge', ada.item('Tam')) };
}

test('a fighter and a skill are remembered, and neither is guessed', async (t) => {
  const { server, token, maud, ada, challenge } = await rivals(t);
  await ada.cannot(challenge, 'First choose a skill');
  await ada.arm('Mace');
  const edith = await server.fighter('Edith', {}, token);
  await ada.page.reload();
  await ada.page.getByRole('radio', { name: 'Mace', checked: true }).waitFor();
  assert.equal(await ada.field('Your fighter').inputValue(), maud.id);

  await ada.field('Your fighter').selectOption(edith.id);
  await ada.cannot(challenge, 'First choose a skill');
  await ada.signOut();
  await ada.signIn(token);
  await ada.goTo('Rivals');
  assert.equal(await ada.field('Your fighter').inputValue(), '');
});

test('the stakes are told before a fight, the totals after it, and a rematch counts down', async (t) => {
  const { ada, challenge } = await rivals(t, '[fights]\nstake = 13\nrematch_seconds = 300');
  await ada.arm('Mace');
  await ada.seesBeside(challenge, 'Win 13, or lose 13.');
  await challenge.click();
  await ada.sees('Maud was left with 113 wealth, and a rating of 1,516');
  await ada.sees('+16 rating');
  await ada.follow('Find another rival');
  await ada.cannot(challenge, /A rematch in [45]:\d\d.* covers all that Bo owns/);
  await ada.page.getByRole('radio', { name: 'Mace You won 1 of 1' }).waitFor();
  await ada.page.getByRole('radio', { name: 'Spear Not tried yet' }).waitFor();
  await ada.follow('Play in a tournament', ada.panel('Nobody is ready'));
  await ada.seesHeading('Tournaments');
});

test('a rival can be met again once the wait has run out, though no event says so', async (t) => {
  const { ada, challenge } = await rivals(t);
  // A real cooldown short enough to wait for could expire before a slow machine displayed it.
  await ada.page.route('**/actions?*', async (route) => {
    const answer = await (await route.fetch()).json();
    const wait = { code: 'cooldown', retry_at: new Date(Date.now() + 1000).toISOString() };
    await route.fulfill({ json: { ...answer, items: answer.items.map((item) => ({ ...item, ...wait })) } });
  });
  await ada.page.reload();
  await ada.arm('Mace');
  await ada.cannot(challenge, 'A rematch in');
  await ada.page.unrouteAll({ behavior: 'wait' });
  await challenge.click();
  await ada.seesHeading('Maud wins');
});

test('a fight for no stake says why, before and after', async (t) => {
  const { server, tam, ada, challenge } = await rivals(t, '[fights]\nrespite_seconds = 3000');
  await server.challenge(await server.fighter('Bully', { skills: { spear: 9 } }), tam);
  await ada.arm('Mace');
  await ada.seesBeside(challenge, 'No wealth at stake. They lost lately');
  await challenge.click();
  await ada.seesHeading('Maud wins');
  await ada.sees('Won no');
  assert.doesNotMatch(await ada.main.textContent(), /[+−]0/);
  await ada.main.getByRole('link', { name: 'respite', exact: true }).waitFor();
});

test('a standing order answers while its player is away', async (t) => {
  const { server, token, ada } = await rivals(t);
  const ragnar = await server.fighter('Ragnar', { kind: 'warrior' }, token);
  await ada.open(`/fighters/${ragnar.id}`);
  await ada.press('Give a standing order');
  await ada.button('End the standing order').waitFor();
  await ada.isTold('The standing order is given.');
  assert.ok((await server.challenge(await server.fighter('Nell'), ragnar)).fight);
  await ada.press('End the standing order');
  await ada.button('Give a standing order').waitFor();
  assert.equal((await server.challenge(await server.fighter('Fulk'), ragnar)).fight, null);
});

test('Accept gives the stakes, and each result says why it paid what it did', async (t) => {
  const rules = '[fights]\npurse = 80\npurse_seconds = 3600\ncrowd_pays = false\nwealth_floor = 1';
  const { server, token, ada } = await rivals(t, rules);
  const ragnar = await server.fighter('Ragnar', { kind: 'warrior', skills: { spear: 9 } }, token);
  const nell = await server.fighter('Nell', { wealth: 25 });
  for (const [before, after] of [
    ['Win 90, or lose 25. A win includes a purse of 80. A loss would be an upset.', 'also won a purse of 80'],
    [/Win 10, or lose 25. You two have no purse again for/, 'have one only once in 1 hour'],
    [/Win 4, .* They cannot pay the whole stake/, 'Nell could not pay the whole stake, as a loser keeps'],
  ]) {
    await server.challenge(nell, ragnar);
    await ada.goTo('Inbox');
    await ada.seesBeside(ada.button('Accept'), before);
    await ada.press('Accept');
    await ada.sees(after);
  }
  const pauper = await server.fighter('Pauper', { wealth: 1 }, token);
  await ada.goTo('Rivals');
  await ada.field('Your fighter').selectOption(pauper.id);
  await ada.arm('Mace');
  await ada.seesBeside(ada.button('Challenge', ada.item('Tam')), 'Win 10, or lose nothing. A loser keeps');
});

test('one’s own respite is explained, with a warning that a challenge ends it', async (t) => {
  const { server, maud, ada, challenge } = await rivals(t, '[fights]\nrespite_seconds = 3000');
  await server.challenge(await server.fighter('Bully', { skills: { spear: 9 } }), maud);
  await ada.arm('Mace');
  await ada.sees(/Maud has a respite for \d+:\d\d more/);
  await ada.seesBeside(challenge, 'It ends your respite.');
});

test('a button is enabled exactly when the server would allow it', async (t) => {
  const { server, token, maud, ada } = await rivals(t, '[fights]\nrematch_seconds = 300');
  const knight = await server.fighter('Elowen', { kind: 'knight_errant' });
  const ragnar = await server.fighter('Ragnar', { kind: 'warrior' });
  const { challenge } = await server.challenge(maud, ragnar, token);
  await server.post(`/challenges/${challenge.id}/accept`);
  await server.post(`/fighters/${knight.id}/travel`);

  // Someone who is away, or in a rematch wait, can be sent a request or a proposal, but cannot be struck.
  for (const [rival, wait] of [
    [ragnar, 'A rematch in'],
    [knight, 'traveling'],
  ]) {
    await ada.open(`/fighters/${rival.id}`);
    await ada.seesHeading(rival.name);
    await ada.arm('Mace');
    await ada.seesBeside(ada.button('Challenge'), wait);
    await ada.press('Challenge');
    const request = ada.item(rival.name, ada.panel('Challenges from you'));
    await ada.cannot(ada.button('Accept for them', request), /rematch|traveling/);
    await ada.page.goBack();
    await ada.cannot(ada.button('Challenge'), 'Already sent');
    await ada.press('Propose a battle');
    await ada.sees(`Waiting for ${rival.name} to answer`);
  }
  await ada.page.goBack();
  await ada.cannot(ada.button('Propose a battle'), 'proposed already');
  await ada.cannot(ada.button('Strike'), 'Elowen is traveling');
  await server.post(`/fighters/${knight.id}/return`);
  await ada.press('Strike');
  await ada.sees('Maud struck Elowen');

  const wizard = await server.fighter('Morwen', { kind: 'wizard' }, token);
  await ada.open(`/fighters/${wizard.id}`);
  const strike = () => server.post(`/fighters/${ragnar.id}/strike`, { target: wizard.id });
  while (!(await strike()).defeated);
  await ada.cannot(ada.button('Prepare a spell'), 'incapacitated');
  await ada.press('Rest');
  await ada.press('Prepare a spell');
  await ada.sees('Spell ready');
  await server.patch(`/players/${maud.owner.id}`, { suspended: true });
  for (const label of ['Rest', 'Give a standing order', 'Retire'])
    await ada.cannot(ada.button(label), 'suspended');
});

test('search finds a word anywhere in a name, whatever its accents', async (t) => {
  const { server, ada } = await rivals(t);
  await server.fighter('Old Zoë the Miller');
  await ada.fill({ 'Search by name': 'zoe' });
  await ada.item('Tam').waitFor({ state: 'detached' });
  await ada.item('Old Zoë the Miller').waitFor();
});

test('a wealth chart counts treasure, and ends on today’s wealth', async (t) => {
  const rules = '[travel]\ntreasure_chance = 1.0\ntreasure_min = 50\ntreasure_max = 50';
  const { server, maud, token, ada } = await rivals(t, rules);
  const knight = await server.fighter('Elowen', { kind: 'knight_errant' });
  const journey = async () => {
    for (const leg of ['travel', 'return']) await server.post(`/fighters/${knight.id}/${leg}`);
  };
  await journey();
  const { challenge } = await server.challenge(maud, knight, token, 'mace');
  await server.post(`/challenges/${challenge.id}/accept`);
  await journey();
  await ada.open(`/fighters/${knight.id}`);
  await ada.page.getByRole('img', { name: 'Wealth: 100, 150, 110, 160' }).waitFor();
});

test('a rival who leaves takes only their own card away', async (t) => {
  const { server, ada, challenge } = await rivals(t);
  const nell = await server.fighter('Nell');
  await ada.arm('Mace');
  await ada.item('Nell').waitFor();
  await server.delete(`/fighters/${nell.id}`);
  await ada.item('Nell').waitFor({ state: 'detached' });
  await ada.seesBeside(challenge, 'Win 10');
});

test('a proposal that cannot be accepted yet says for how long', async (t) => {
  const { server, token, maud, ada } = await rivals(t, '[fights]\nrematch_seconds = 300');
  const nell = await server.fighter('Nell');
  await server.challenge(maud, nell, token);
  const { id } = await server.post('/battles', { challenger: nell.id, opponent: maud.id });
  await ada.open(`/battles/${id}`);
  await ada.cannot(ada.button('Accept'), /A rematch in [45]:\d\d/);
});
