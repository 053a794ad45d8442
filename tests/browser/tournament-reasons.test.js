import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';
import { field, host, levels, started } from './support/tournaments.js';

const rowOf = (visitor, name) => visitor.panel('Standings').getByRole('row').filter({ hasText: name });

test('the standings explain a split prize, a prize that was not paid, a walkover and a tie-break', async (t) => {
  const { server, visit } = await setUp(t);
  const four = await field(server, 4);
  const guest = await visit();
  const cup = await host(server, 'Cup', 'knockout', four, { prizes: [100, 50, 20, 5] });
  await server.post(`${cup}/start`, undefined, ADMIN);
  await guest.open(cup);
  const split = rowOf(guest, '2 tie for 3rd, and split 20 + 5');
  await guest.sees('+12 wealth', split.first());
  assert.equal(await split.count(), 2);

  const league = await started(server, 'League', 'round_robin', four.slice(0, 2), { round_seconds: 3 });
  await server.delete(`${league}/entries/${four[1].id}`);
  await guest.open(league);
  await guest.sees('A walkover counts as two bouts won.');
  await guest.sees('Those who have withdrawn rank last');
  await guest.panel('Standings').getByRole('link', { name: 'walkover' }).waitFor();

  const maud = await server.fighter('Maud', levels(10));
  const season = await started(server, 'Season', 'ladder', [maud, await server.fighter('Tam', levels(0))], {
    prizes: [100, 50],
  });
  await server.post(`${season}/matches`, { entrant: maud.id, skill: 'mace' });
  await server.post(`${season}/finish`, undefined, ADMIN);
  await guest.open(season);
  await guest.sees('The tie-break is fewer matches played.');
  await guest.sees('A ladder’s prize takes a win', rowOf(guest, 'Tam'));
});

test('the hall of fame leads with the last to end, and a finished season leads to the next', async (t) => {
  const { server, visit } = await setUp(t);
  const pair = await field(server, 2);
  const terms = { repeat: 'monthly', starts_at: '2099-01-01T00:00:00Z' };
  const season = await started(server, 'Season', 'ladder', pair, terms);
  for (let day = 1; day <= 11; day++) await started(server, `Cup ${day}`, 'knockout', pair);
  const guest = await visit();
  await guest.open('/tournaments');
  const first = guest.panel('Hall of fame').getByRole('listitem').first();
  await guest.sees('Cup 11', first);
  await server.post(`${season}/finish`, undefined, ADMIN);
  await guest.follow('Season', first);
  await guest.follow('The next season');
  await guest.panel('Entries').waitFor();
  const [next] = (await server.get('/tournaments?status=open')).items;
  assert.equal(guest.id, next.id);
});

test('a friend follows the host’s invitation, enters by keyboard, and can draw once there is a rival', async (t) => {
  const { server, visit } = await setUp(t);
  const [adas, bobs] = [await server.token('Ada'), await server.token('Bob')];
  await server.fighter('Tam', {}, bobs);
  const path = await host(server, 'Season', 'ladder', [], {}, adas);
  await server.post(`${path}/start`, undefined, adas);
  const [ada, bob] = [await visit(), await visit()];
  await ada.signIn(adas);
  await ada.open(path);
  const [link] = (await ada.panel('Host').locator('pre').textContent()).match(/http\S+$/);
  await bob.signIn(bobs);
  await bob.page.goto(link);
  await bob.sees('Entering is free, and a lost match costs no wealth or rating.');
  await bob.button('Enter').focus();
  await bob.page.keyboard.press('Enter');
  await bob.page.locator('button:focus', { hasText: 'Draw a rival' }).waitFor();
  await bob.cannot(bob.button('Draw a rival'), /nobody|no opponent/i);

  await server.post(`${path}/entries`, { entrant: (await server.fighter('Wat')).id });
  await bob.button('Draw a rival').and(bob.page.locator(':not([aria-disabled])')).waitFor();
  await bob.page.keyboard.press('Enter');
  await bob.page.locator('input[type=radio]:focus').waitFor();

  await server.patch('/rules', { entry: { access: 'closed' } });
  for (const label of ['Fight', 'Withdraw']) await bob.cannot(bob.button(label), 'frozen');
  for (const label of ['Finish', 'Cancel', 'Delete']) await ada.cannot(ada.button(label), 'frozen');
  const [file] = await Promise.all([bob.page.waitForEvent('download'), bob.press('Download as CSV')]);
  assert.equal(file.suggestedFilename(), 'tiltyard-standings.csv');
});
