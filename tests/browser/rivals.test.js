import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stage } from './support/stage.js';

/** Ada, signed in, with Maud, and Bo's Tam to challenge. */
async function rivals(t, rules) {
  const { server, visit } = await stage(t, { rules });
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

test('a fight gives the new totals, and a rematch too soon a countdown that runs out', async (t) => {
  const { ada, challenge } = await rivals(t, '[fights]\nrematch_seconds = 300');
  ada.excuse(/status of 409/);
  await ada.arm('Mace');
  await challenge.click();
  await ada.sees('Maud was left with 110 wealth, and a rating of 1,516');
  await ada.sees('+16 rating');
  await ada.follow('Find another rival');
  await challenge.click();
  await ada.cannot(challenge, /try again in [45]:\d\d/);
  await ada.page.clock.setSystemTime(Date.now() + 301_000);
  await challenge.click({ trial: true });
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
