import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setUp } from './support/setup.js';
import { field, levels } from './support/tournaments.js';

const HOUSE = '[house]\nfighters = 2\nwild_creatures = true\nladder = "monthly"\ncup = "daily"';

test('the yard follows whichever of many fighters and creatures is in a ladder, and its withdrawal', async (t) => {
  const { server, visit } = await setUp(t, { rules: HOUSE });
  const token = await server.token('Ada');
  for (let place = 1; place <= 8; place++) await server.fighter(`Idle ${place}`, {}, token);
  const maud = await server.fighter('Maud', levels(0), token);
  await server.creature('Wicklet', {}, token);
  const duskit = await server.creature('Duskit', {}, token);
  const ladderOf = async (kind) =>
    `/tournaments/${(await server.get(`/tournaments?format=ladder&kind=${kind}`)).items[0].id}`;
  const [fighters, creatures] = [await ladderOf('fighters'), await ladderOf('creatures')];
  // More entries than the yard loads, so Maud has to be looked up.
  for (const { id } of await field(server, 21, levels(5)))
    await server.post(`${fighters}/entries`, { entrant: id });
  const ada = await visit();
  await ada.signIn(token);
  await ada.open();
  const ladder = ada.panel('The ladder');
  await ada.sees('Join the ladder', ladder);
  await ada.sees('The tie-break is fewer matches played.', ladder);

  await server.post(`${fighters}/entries`, { entrant: maud.id }, token);
  await ada.sees('You are ranked 1 with Maud.', ladder);
  await server.delete(`${fighters}/entries/${maud.id}`, token);
  await ada.sees('You have withdrawn', ladder);
  assert.equal(await ladder.getByText('You are ranked').count(), 0);
  await server.post(`${creatures}/entries`, { entrant: duskit.id }, token);
  await ada.sees('You are ranked 1 with Duskit.', ada.panel('The creature ladder'));

  await ada.follow('Return to the ladder');
  await ada.sees('Maud has withdrawn.');
  await server.challenge(maud, await server.fighter('Tam'), token);
  await ada.open();
  await ada.main
    .getByRole('button', { name: /^Explore/ })
    .first()
    .click();
  await ada.page.waitForURL(/#\/battles\//);
});

test('a game with species but no regions points nobody to the wilds', async (t) => {
  const rules = `[moves]\nnip = { name = "Nip", power = 50 }\n[species]
pip = { name = "Pip", type = "light", hit_points = 90, attack = 9, defense = 9, speed = 9, moves = { nip = 1 } }`;
  const { server, visit } = await setUp(t, { rules });
  const token = await server.token('Ada');
  const { id } = await server.post('/teams', { name: 'Larks' }, token);
  const ada = await visit();
  await ada.signIn(token);
  const views = { '/': 'Your teams', '/teams': 'Larks', [`/teams/${id}`]: 'is dealt its members' };
  for (const [path, words] of Object.entries(views)) {
    await ada.open(path);
    await ada.sees(words);
    assert.equal(await ada.main.locator('a[href="#/wilds"]').count(), 0, path);
  }
});
