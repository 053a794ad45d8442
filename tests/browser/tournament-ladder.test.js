import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';
import { field, levels, started } from './support/tournaments.js';

test('on a ladder you draw, read the rival’s record, choose, and see the result', async (t) => {
  const { server, visit } = await setUp(t);
  const token = await server.token('Ada');
  const maud = await server.fighter('Maud', levels(5), token);
  const tam = await server.fighter('Tam', levels(1, { spear: 9 }));
  const wat = await server.fighter('Wat', levels(5));
  await server.challenge(tam, wat, undefined, 'spear');
  await server.challenge(tam, wat, undefined, 'mace');
  const path = await started(server, 'Season', 'ladder', [tam], { matches_per_day: 2 });
  const ada = await visit();
  await ada.signIn(token);
  await ada.open(path);
  await ada.press('Enter');
  await ada.press('Draw a rival');
  await ada.cannot(ada.button('Fight'), 'First choose a skill.');
  await ada.page.reload();
  await ada.page.getByRole('radio', { name: 'Spear Rival won 1 of 1' }).waitFor();
  await ada.page.getByRole('radio', { name: 'Broadsword Rival has no record Not tried yet' }).waitFor();
  await ada.arm('Mace Rival won 0 of 1');
  await ada.press('Fight');
  await ada.sees('You win a point');
  await ada.sees('Maud wins with the mace.');

  await ada.press('Draw a rival');
  await ada.page.getByRole('radio', { name: 'Mace Rival won 0 of 2 You won 1 of 1' }).waitFor();
  await ada.arm('Spear');
  await ada.press('Fight');
  await ada.sees('Tam wins with the spear.');
  await ada.cannot(ada.button('Draw a rival'), 'No matches are left today.');
  await ada.sees('Maud lost to Tam', ada.panel('Your matches'));
  const { points, played } = await server.get(`${path}/entries/${maud.id}`);
  assert.deepEqual([points, played], [1, 2]);

  await ada.pressAndConfirm('Withdraw');
  await ada.press('Come back');
  await ada.button('Draw a rival').waitFor();
  const admin = await visit();
  await admin.signIn(ADMIN);
  await admin.open(path);
  await admin.pressAndConfirm('Finish');
  await ada.sees('Won by Maud');
});

test('a draw whose answer is lost spends one match', async (t) => {
  const { server, visit } = await setUp(t);
  const token = await server.token('Ada');
  const pair = [await server.creature('Wicklet', {}, token), await server.creature('Duskit')];
  const path = await started(server, 'Season', 'ladder', pair, { kind: 'creatures' });
  const ada = await visit();
  await ada.signIn(token);
  await ada.open(path);
  await ada.loseAnswers('**/tournaments/*/matches');
  await ada.press('Play a match');
  await ada.sees('this may have happened');
  await ada.page.unrouteAll();
  await ada.press('Play a match');
  await ada.sees(/wins after \d+ turns?\./);
  assert.equal((await server.get(`${path}/entries/${pair[0].id}`)).played, 1);
});

test('a creature’s trophy appears as it is won, and its rival has none', async (t) => {
  const { server, visit } = await setUp(t);
  const pair = [
    await server.creature('Wicklet', { attack: 500, max_hit_points: 900 }),
    await server.creature('Duskit'),
  ];
  const guest = await visit();
  await guest.open(`/creatures/${pair[0].id}`);
  await guest.seesHeading('Wicklet');
  await started(server, 'Menagerie', 'round_robin', pair, { kind: 'creatures' });
  await guest.follow('Menagerie', guest.panel('Trophies'));
  await guest.sees('Lost', guest.panel('Cross-table').getByRole('row').last());
  const asked = guest.page.waitForResponse(/tournaments\?entrant=/);
  await guest.follow('Duskit', guest.panel('Standings'));
  await (await asked).finished();
  await guest.sees('Wicklet beat Duskit', guest.panel('History'));
  assert.equal(await guest.panel('Trophies').count(), 0);
});

test('your own row is in view from the foot of a long ladder, for whichever fighter you pick', async (t) => {
  const { server, visit } = await setUp(t);
  const token = await server.token('Ada');
  await server.fighter('Idle', {}, token);
  const maud = await server.fighter('Maud', levels(0), token);
  const squires = await field(server, 20, levels(5));
  const path = await started(server, 'Season', 'ladder', [...squires, maud]);
  await server.post(`${path}/matches`, { entrant: maud.id, skill: 'mace' }, token);
  const ada = await visit();
  await ada.signIn(token);
  await ada.open(path);
  const own = ada.panel('Standings').getByRole('row').filter({ hasText: 'Maud' });
  assert.equal(await own.getByRole('cell').first().textContent(), '21');
  assert.ok((await ada.panel('Standings').getByRole('row').count()) <= 14);
  await ada.press('Show more');
  await ada.panel('Standings').getByRole('row').nth(21).waitFor();
  assert.equal(await own.count(), 1);

  await ada.field('Your fighter').selectOption('Idle');
  await ada.cannot(ada.button('Enter'), /may have 1 in this tournament/);
});

test('the house’s ladders give a lone player a house fighter, and a wild creature', async (t) => {
  const { server, visit } = await setUp(t, { rules: 'extends = "arena"' });
  const token = await server.token('Ada');
  await server.fighter('Maud', { wealth: 10, ...levels(3) }, token);
  await server.creature('Wicklet', { attack: 5, max_hit_points: 20, experience_value: 100 }, token);
  const ada = await visit();
  await ada.signIn(token);
  await ada.goTo('Tournaments');
  await ada.item('0 fighters', ada.panel('Running')).getByRole('link').click();
  await ada.press('Enter');
  await ada.press('Draw a rival');
  await ada.arm('Unarmed Combat');
  await ada.press('Fight');
  await ada.sees(/wins unarmed\./);
  assert.equal(await ada.panel('Host').count(), 0);

  await ada.goTo('Tournaments');
  await ada.item('0 creatures', ada.panel('Running')).getByRole('link').click();
  await ada.press('Enter');
  await ada.press('Play a match');
  await ada.sees('A wild creature');
  await ada.sees(/Wicklet (beat|lost to) a wild /, ada.panel('Your matches'));
});
