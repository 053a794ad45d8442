import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { bracketOf } from '../../web/game/tournament-bracket.js';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';
import { field, host, levels, started } from './support/tournaments.js';

const matchesOf = async (server, path) =>
  (await server.get(`/matches?tournament=${path.split('/').at(-1)}&limit=500`)).items;

/** The names in each box of each round of the tree. */
const tree = (visitor) =>
  visitor.page
    .locator('.bracket .round')
    .evaluateAll((rounds) =>
      rounds.map((round) =>
        [...round.querySelectorAll('.tie')].map((tie) => [...tie.querySelectorAll('a')].map((a) => a.text)),
      ),
    );

async function downloaded(visitor, control) {
  const [download] = await Promise.all([visitor.page.waitForEvent('download'), control.click()]);
  return readFile(await download.path(), 'utf8');
}

test('a knockout is hosted, entered and won, and its bracket fills in for one who only watches', async (t) => {
  const { server, visit } = await setUp(t);
  const token = await server.token('Ada');
  const maud = await server.fighter('Maud', levels(9), token);
  const [ada, watcher] = [await visit(), await visit({ viewport: { width: 390, height: 800 } })];
  await ada.signIn(token);
  await ada.goTo('Tournaments');
  await ada.follow('Host a tournament');
  await ada.fill({ Name: 'Spring Cup' });
  await ada.field('Wait before each round').selectOption('3 seconds');
  await ada.press('Open it for entries');
  await ada.seesHeading('Spring Cup');
  await ada.seesBeside(ada.button('Start now'), 'starting it cancels it');
  // The browser dismisses the question, so the tournament stays open.
  await ada.press('Start now');
  const path = `/tournaments/${ada.id}`;

  await ada.arm('Spear');
  await ada.press('Enter');
  await ada.sees('Spear is sealed.');
  await ada.arm('Mace');
  await ada.press('Seal this skill');
  await ada.sees('Mace is sealed.');
  for (const { id } of await field(server, 4, levels(1)))
    await server.post(`${path}/entries`, { entrant: id });

  await watcher.open('/tournaments');
  await watcher.follow('Spring Cup', watcher.panel('Open to enter'));
  await watcher.sees('Squire 4', watcher.panel('Entries'));
  assert.equal(await watcher.panel('Host').count(), 0);
  await ada.press('Start now');
  await watcher.sees('Won by');

  const matches = await matchesOf(server, path);
  const rounds = await tree(watcher);
  assert.equal(matches.length, 4);
  for (const { round, slot, challenger, opponent } of matches)
    assert.deepEqual(rounds[round - 1][slot], [challenger.name, opponent.name]);
  assert.equal(new Set(rounds[0].flat()).size, 5, 'those with a bye are named');
  for (const match of matches) {
    const side = [match.challenger.id, match.opponent.id].indexOf(maud.id);
    if (side >= 0) assert.equal(match.bouts[side].skill, 'mace');
  }

  await ada.goTo('Tournaments');
  await ada.sees('Won by Maud', ada.panel('Hall of fame'));
  for (const page of [`/fighters/${maud.id}`, '/roster', `/players/${maud.owner.id}`]) {
    await ada.open(page);
    await ada.follow('Spring Cup', ada.panel('Trophies'));
    await ada.seesHeading('Spring Cup');
  }
  await ada.open('/');
  await ada.follow('Maud won Spring Cup.');
  await ada.seesHeading('Spring Cup');
});

test('a sealed skill is not in the curl commands, which work once it is given', async (t) => {
  const { server, visit } = await setUp(t);
  const token = await server.token('Ada');
  await server.fighter('Maud', {}, token);
  const path = await host(server, 'Cup', 'knockout', []);
  const ada = await visit();
  await ada.signIn(token);
  await ada.open(path);
  await ada.arm('Broadsword');
  await ada.press('Enter');
  await ada.sees('Broadsword is sealed.');
  await ada.arm('Mace');
  await ada.press('Seal this skill');
  await ada.sees('Mace is sealed.');
  await ada.press('Withdraw');
  await ada.sees('Nobody has entered.');
  await ada.press('Show curl');
  const [, seal, enter] = await ada.panel('Your calls').locator('pre').allTextContents();
  assert.doesNotMatch(seal + enter, /broadsword|mace/i);
  const env = { PATH: process.env.PATH, TOKEN: token, SKILL: 'spear' };
  const run = (command) => JSON.parse(execFileSync('sh', ['-c', command], { env, stdio: 'pipe' }));
  assert.equal(run(enter).entrant.name, 'Maud');
  assert.equal(run(seal).standing.entrant.name, 'Maud');
});

test('a large knockout lists its early rounds, and says whom you meet', async (t) => {
  const { server, visit } = await setUp(t);
  const token = await server.token('Ada');
  const maud = await server.fighter('Maud', {}, token);
  const entrants = [maud, ...(await field(server, 63))];
  const path = await started(server, 'Open', 'knockout', entrants, { round_seconds: 3600 });
  const pair = (await matchesOf(server, path))
    .map(({ challenger, opponent }) => [challenger.name, opponent.name])
    .find((names) => names.includes('Maud'));
  const ada = await visit();
  await ada.signIn(token);
  await ada.open(path);
  await ada.sees(`Maud meets ${pair.find((name) => name !== 'Maud')} next.`);
  assert.equal(await ada.panel('Bracket').getByRole('listitem').count(), 32);
  assert.match(await ada.pressAndConfirm('Withdraw'), /walkover/);
  await ada.sees('Maud has withdrawn.');

  await ada.open(await started(server, 'Quick', 'knockout', entrants));
  await ada.sees('Won by');
  assert.equal(await ada.panel('Bracket').getByRole('listitem').count(), 15);
  await ada.panel('Bracket').getByText('Round 2').click();
  await ada.panel('Bracket').getByRole('listitem').nth(30).waitFor();
});

test('a bracket that has lost matches from history is not shown with byes in their place', async (t) => {
  const { server, visit } = await setUp(t);
  const path = await started(server, 'Cup', 'knockout', await field(server, 4));
  const items = (await matchesOf(server, path)).slice(0, 2);
  const guest = await visit();
  await guest.page.route('**/matches?*', (route) => route.fulfill({ json: { items, next: null } }));
  await guest.open(path);
  await guest.sees('Squire 4', guest.panel('Standings'));
  assert.equal(await guest.panel('Bracket').count(), 0);
});

test('whoever passes a cancelled match by is followed back through the bracket', () => {
  const [a, b, c, d, e] = [...'abcde'].map((id) => ({ id, name: id }));
  const match = (round, slot, challenger, opponent, winner) => ({
    round,
    slot,
    challenger,
    opponent,
    winner,
  });
  const matches = [match(1, 1, b, c, null), match(2, 1, d, e, e), match(3, 0, a, e, a)];
  const through = bracketOf(matches, 3, 3).map((ties) => ties.map((tie) => tie.through?.id));
  assert.deepEqual(through, [['a', undefined, 'd', 'e'], ['a', 'e'], ['a']]);
});

test('a round robin’s cross-table and CSV agree with its matches', async (t) => {
  const { server, visit } = await setUp(t);
  const path = await host(server, 'League', 'round_robin', await field(server, 5), { prizes: [70] });
  const guest = await visit();
  await guest.open(path);
  await guest.sees('Squire 5');
  await server.post(`${path}/start`, undefined, ADMIN);
  await guest.sees(/Won by|shared by/);
  await guest.sees(/^\+\d+ wealth$/, guest.panel('Standings'));

  const [head, ...rows] = await guest
    .panel('Cross-table')
    .getByRole('row')
    .evaluateAll((all) =>
      all.map((row) => [...row.cells].map((cell) => (cell.querySelector('a, .unseen') ?? cell).textContent)),
    );
  const cell = (one, other) => rows.find(([name]) => name === one.name)[head.indexOf(other.name)];
  const matches = await matchesOf(server, path);
  assert.equal(matches.length, 10);
  for (const { challenger, opponent, winner, bouts } of matches) {
    const loser = winner.id === challenger.id ? opponent : challenger;
    assert.deepEqual(
      [cell(winner, loser), cell(loser, winner)],
      [`2–${bouts.length - 2}`, `${bouts.length - 2}–2`],
    );
  }
  const csv = await downloaded(guest, guest.button('Download as CSV'));
  assert.equal(csv.match(/Squire \d/g).length, 5);

  const admin = await visit();
  await admin.signIn(ADMIN);
  await admin.open(path);
  assert.match(await downloaded(admin, admin.button('Download as CSV')), /external_id/);
});

test('a host adds the house, removes an entry, cancels and deletes', async (t) => {
  const { server, visit } = await setUp(t, { rules: '[house]\nfighters = 2' });
  const [token, bobs] = [await server.token('Ada'), await server.token('Bob')];
  await server.fighter('Tam', {}, bobs);
  const path = await host(server, 'Cup', 'knockout', [], {}, token);
  const [ada, bob] = [await visit(), await visit()];
  await ada.signIn(token);
  await bob.signIn(bobs);
  await Promise.all([ada.open(path), bob.open(path)]);
  await bob.press('Enter');
  await ada.field('Entry to remove').selectOption('Tam (Bob)');
  assert.match(await ada.pressAndConfirm('Remove'), /cannot enter again/);
  await ada.sees('Nobody has entered.');
  await bob.cannot(bob.button('Enter'), /removed/);

  for (const count of ['1 fighter', '2 fighters']) {
    await ada.press('Add a house fighter');
    await bob.sees(count);
    await ada.sees(count);
  }
  await ada.cannot(ada.button('Add a house fighter'), 'All of them are entered.');
  await ada.pressAndConfirm('Cancel');
  await bob.sees('Cancelled');
  await ada.goTo('Tournaments');
  await ada.follow('Cup', ada.panel('Yours, cancelled'));
  for (const visitor of [ada, bob]) visitor.excuse(/status of 404/);
  await ada.pressAndConfirm('Delete');
  await ada.seesHeading('Tournaments');
  await bob.seesHeading('Not in the lists');
});

test('the admin’s form takes prizes, a repeat and a local time, and a refusal finds its field', async (t) => {
  const { server, visit } = await setUp(t);
  const admin = await visit({ timezoneId: 'Asia/Tokyo' });
  admin.excuse(/status of 422/);
  await admin.signIn(ADMIN);
  await admin.open('/tournaments/new');
  await admin.fill({ Name: 'Season', 'First prize': 300, 'Third prize': -1 });
  await admin.page.getByRole('radio', { name: 'Ladder' }).check();
  await admin.page.getByRole('radio', { name: 'Creatures' }).check();
  await admin.field('Repeat').selectOption('Weekly');
  await admin.press('Open it for entries');
  await admin.seesBeside(admin.field('Third prize'), /^Third prize must/);
  await admin.fill({ 'Third prize': 10 });
  await admin.press('Open it for entries');
  await admin.seesBeside(admin.field('Start'), /is required/);
  await admin.field('Start').pressSequentially('01');
  await admin.press('Open it for entries');
  await admin.seesBeside(admin.field('Start'), /both a date and a time/);
  await admin.fill({ Start: '2099-01-31T09:00', 'Matches a day': 3 });
  await admin.press('Open it for entries');
  await admin.seesHeading('Season');
  const made = await server.get(`/tournaments/${admin.id}`);
  assert.deepEqual(
    [made.format, made.kind, made.prizes, made.repeat, made.matches_per_day, Date.parse(made.starts_at)],
    ['ladder', 'creatures', [300, 0, 10], 'weekly', 3, Date.parse('2099-01-31T00:00:00Z')],
  );
});
