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
  await ada.cannot(challenge, /A rematch in [45]:\d\d/);
  await ada.cannot(ada.button('Propose a battle'), /A rematch in [45]:\d\d/);
});

test('a rival can be met again once the wait has run out, though no event says so', async (t) => {
  const { ada, challenge } = await rivals(t);
  // A real cooldown short enough to wait for could expire before a slow machine displayed it.
  await ada.page.route('**/opponents?id=*', async (route) => {
    const { items } = await (await route.fetch()).json();
    const wait = { blocked_by: 'cooldown', retry_at: new Date(Date.now() + 1000).toISOString() };
    await route.fulfill({ json: { items: items.map((item) => ({ ...item, ...wait })), next: null } });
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
  await ada.sees(/respite/);
});

test('a standing order answers while its player is away', async (t) => {
  const { server, token, ada } = await rivals(t);
  const ragnar = await server.fighter('Ragnar', { kind: 'warrior' }, token);
  await ada.open(`/fighters/${ragnar.id}`);
  await ada.press('Give a standing order');
  await ada.button('End the standing order').waitFor();
  assert.ok((await server.challenge(await server.fighter('Nell'), ragnar)).fight);
  await ada.press('End the standing order');
  await ada.button('Give a standing order').waitFor();
  assert.equal((await server.challenge(await server.fighter('Fulk'), ragnar)).fight, null);
});

test('a purse is told apart from the stake', async (t) => {
  const { server, ada } = await rivals(t, '[fights]\npurse = 30');
  const ragnar = await server.fighter('Ragnar', { kind: 'warrior', skills: { spear: 9 } });
  const { challenge } = await server.challenge(await server.fighter('Nell'), ragnar);
  const { fight } = await server.post(`/challenges/${challenge.id}/accept`);
  await ada.open(`/fights/${fight.id}`);
  await ada.sees('30 of it is the crowd’s purse');
});

test('a refusal goes when its cause does', async (t) => {
  const { server, token, maud, ada } = await rivals(t);
  const ragnar = await server.fighter('Ragnar', { kind: 'warrior' });
  const { challenge } = await server.challenge(maud, ragnar, token);
  ada.excuse(/status of 409/);
  await ada.arm('Spear');
  await ada.press('Challenge', ada.item('Ragnar'));
  await ada.main.getByRole('alert').waitFor();
  await server.post(`/challenges/${challenge.id}/decline`);
  await ada.main.getByRole('alert').waitFor({ state: 'detached' });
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
