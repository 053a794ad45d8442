import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

const ARENA = 'extends = "arena"';

test('one press gives a newcomer a first fight, their true levels and a way back in', async (t) => {
  const { server, visit } = await setUp(t, { rules: ARENA });
  const newcomer = await visit();
  await newcomer.open();
  const [sent] = await Promise.all([
    newcomer.page.waitForRequest((request) => request.postData()?.includes('skills')),
    newcomer.press('Fight now'),
  ]);
  await newcomer.seesHeading(/ wins$/);
  const { skills } = sent.postDataJSON();
  const fight = await server.get(`/fights/${newcomer.id}`);
  assert.equal(skills[fight.skill], Math.max(...Object.values(skills)));
  assert.equal((await server.get(`/fighters/${fight.opponent.id}`)).house, true);
  const levels = newcomer.panel('Your secret levels').getByRole('definition');
  assert.deepEqual((await levels.allTextContents()).map(Number), Object.values(skills));

  await newcomer.follow('Save my link');
  await newcomer.follow('I have saved it');
  await newcomer.sees('Now raise a creature');
});

test('a first fight that is cut off after signing up can be taken up again', async (t) => {
  const { server, visit } = await setUp(t, { rules: ARENA });
  const newcomer = await visit();
  newcomer.excuse(/ERR_FAILED/);
  await newcomer.open();
  await newcomer.page.route('**/fighters', (route) => route.abort());
  await newcomer.press('Fight now');
  await newcomer.isTold('cannot be reached');
  await newcomer.page.unrouteAll();
  await newcomer.press('Fight now');
  await newcomer.seesHeading(/ wins$/);
  assert.equal((await server.get('/')).counts.players, 1);
});

test('the first screen leads with the ladder and the next cup, and keeps up with them', async (t) => {
  const { server, visit } = await setUp(t, { rules: ARENA });
  const token = await server.token('Ada');
  const { id: entrant } = await server.fighter('Maud', {}, token);
  const ada = await visit();
  await ada.signIn(token);
  await ada.goTo('Yard');
  await ada.sees('Starts in', ada.panel('The next cup'));
  assert.deepEqual((await ada.main.getByRole('heading', { level: 2 }).allTextContents()).slice(0, 2), [
    'The ladder',
    'The next cup',
  ]);

  const { items } = await server.get('/tournaments?kind=fighters');
  for (const { id } of items) await server.post(`/tournaments/${id}/entries`, { entrant }, token);
  const ladder = items.find(({ format }) => format === 'ladder');
  await server.post(`/tournaments/${ladder.id}/matches`, { entrant, skill: 'mace' }, token);
  await ada.sees(`Matches left today: ${ladder.matches_per_day - 1}`, ada.panel('The ladder'));
  await ada.sees('You are in.', ada.panel('The next cup'));
  await ada.follow('Play a ladder match');
  assert.equal(ada.id, ladder.id);
});

test('exploring is one press, and the allowance shows what it earned', async (t) => {
  const { server, visit } = await setUp(t, { rules: `${ARENA}\n[daily]\nexperience = 5000` });
  const token = await server.token('Ada');
  await server.creature(
    'Wicklet',
    { experience_value: (await server.get('/rules')).entry.min_experience_value },
    token,
  );
  const ada = await visit();
  // A wild creature is gone once its battle has ended.
  ada.excuse(/status of 404.*creatures/);
  await ada.signIn(token);
  await ada.open('/creatures');
  await ada.sees('5,000 / 5,000', ada.panel('Today’s allowance'));
  await ada.field('In a battle, let the server play my turns').check();
  await ada.press('Explore');
  await ada.sees('A wild creature');
  const first = ada.id;
  await ada.press('Explore again');
  await ada.page.waitForURL((url) => !url.hash.includes(first));

  const [{ id }] = (await server.get('/creatures')).items;
  while ((await server.get(`/creatures/${id}`)).experience === 0)
    await server.post(`/creatures/${id}/explore`, { auto: true }, token);
  const { experience } = await server.get('/players/me/allowance', token);
  await ada.goTo('Yard');
  await ada.sees(`${experience.toLocaleString('en')} / 5,000`, ada.panel('Today’s allowance'));
});

test('a victory says what it earned, and that the allowance cut it short', async (t) => {
  const { server, visit } = await setUp(t, {
    rules: '[daily]\nexperience = 250\n[creatures]\nmiss_chance = 0.0',
  });
  const token = await server.token('Ada');
  const mine = await server.creature('Wicklet', { attack: 99 }, token);
  const prey = await server.creature('Duskit', { attack: 0, auto_accept: true });
  const win = () => server.post('/battles', { challenger: mine.id, opponent: prey.id, auto: true }, token);
  const [first, second] = [await win(), await win()];
  const guest = await visit();
  await guest.open(`/battles/${first.id}`);
  await guest.sees('Wicklet gained 200 experience, and reached level 2.');
  assert.equal(await guest.main.getByText('allowance').count(), 0);
  await guest.open(`/battles/${second.id}`);
  await guest.sees('Wicklet gained 50 experience.');
  await guest.sees('all that the day’s allowance had left');

  await guest.goTo('Yard');
  await guest.sees('defeated', guest.panel('Live from the yard'));
  assert.equal(await guest.main.getByText('Wicklet hit').count(), 0);
});

test('a wild creature’s victory is not said to have earned anything', async (t) => {
  const { server, visit } = await setUp(t, { rules: '[house]\nwild_creatures = true' });
  const { id } = await server.creature('Wicklet');
  let battle;
  do battle = await server.post(`/creatures/${id}/explore`, { auto: true });
  while (battle.ending !== 'defeat' || battle.winner.id === id);
  const guest = await visit();
  guest.excuse(/status of 404.*creatures/);
  await guest.open(`/battles/${battle.id}`);
  await guest.button('Replay').waitFor();
  assert.equal(await guest.main.getByText(/gained \d+ experience/).count(), 0);
});

test('a second creature leaves Explore in sight, and a wild one sets no clock', async (t) => {
  const { server, visit } = await setUp(t, {
    rules: '[house]\nwild_creatures = true\n[battles]\nturn_seconds = 60',
  });
  const token = await server.token('Ada');
  for (const species of ['Wicklet', 'Duskit']) await server.creature(species, { max_hit_points: 500 }, token);
  const ada = await visit();
  await ada.signIn(token);
  await ada.open('/creatures');
  await ada.press('Explore with Wicklet');
  await ada.sees('Your turn');
  assert.equal(await ada.page.getByRole('timer').count(), 0);
});

test('the house’s fighters are not the admin’s to list or to order', async (t) => {
  const { server, visit } = await setUp(t, { rules: ARENA });
  const [{ id, name, owner }] = (await server.get('/fighters')).items;
  const admin = await visit();
  await admin.signIn(ADMIN);
  for (const path of ['/roster', `/players/${owner.id}`]) {
    await admin.open(path);
    await admin.sees('None yet.', admin.panel('Fighters'));
  }
  await admin.open(`/fighters/${id}`);
  await admin.seesHeading(name);
  assert.doesNotMatch(await admin.main.textContent(), /admin|Retire|Erase/i);
});
