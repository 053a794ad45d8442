import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { setUp } from './support/setup.js';

/** Each press of its button adds a level, so a duplicate write would be noticed. */
async function trainer(t) {
  const { server, visit } = await setUp(t);
  const { id } = await server.creature('Cogling');
  const guest = await visit();
  await guest.open(`/creatures/${id}`);
  const trainings = async () => (await server.get('/events?type=creature.trained')).items.length;
  return { guest, button: guest.button('Train to the next level'), trainings };
}

test('a double click acts once, even where the answer comes between its halves', async (t) => {
  const { guest, button, trainings } = await trainer(t);
  await button.dblclick();
  await guest.sees(/^Level 2$/);

  await button.click();
  await guest.sees(/^Level 3$/);
  await button.click({ trial: true });
  await guest.page.mouse.down({ clickCount: 2 });
  await guest.page.mouse.up({ clickCount: 2 });
  await button.click({ trial: true });
  assert.equal(await trainings(), 2);
});

test('a write whose answers are lost acts once, whether the page or the player repeats it', async (t) => {
  const { server, visit } = await setUp(t);
  const guest = await visit();
  guest.excuse(/ERR_FAILED/);
  await guest.open('/creatures/new');
  let sent = 0;
  await guest.page.route('**/creatures', async (route) => {
    sent++;
    await route.fetch();
    await route.abort();
  });
  await guest.press('Create the creature');
  await guest.seesBeside(guest.button('Create the creature'), 'may have happened or not');
  assert.equal(sent, 3);

  await guest.page.unrouteAll();
  await guest.press('Create the creature');
  await guest.panel('Orders').waitFor();
  await guest.isTold('Your earlier try had worked');
  assert.equal((await server.get('/')).counts.creatures, 1);
});

test('the curl call leaves the token out, and does the same thing in a shell', async (t) => {
  const { server, visit } = await setUp(t);
  const token = await server.token('Ada');
  const species = `O'Hare "$HOME" \\`;
  const ada = await visit();
  await ada.signIn(token);
  await ada.follow('Create a creature');
  await ada.fill({ Species: species });
  await ada.press('Create the creature');
  await ada.seesHeading(species);
  await ada.press('Show curl');
  const command = await ada.panel('Your calls').locator('pre').innerText();
  assert.ok(!(await ada.page.content()).includes(token));

  const env = { PATH: process.env.PATH, TOKEN: token };
  const twin = JSON.parse((await promisify(execFile)('sh', ['-c', command], { env })).stdout);
  assert.deepEqual([twin.species, twin.owner.name], [species, 'Ada']);
  assert.notEqual(twin.id, ada.id);
});

test('a move whose answer was lost is not taken for the next turn’s', async (t) => {
  const { server, visit } = await setUp(t);
  const tough = { max_hit_points: 500 };
  const [mine, wild] = [await server.creature('Cogling', tough), await server.creature('Duskit', tough)];
  const { id } = await server.post('/battles', { challenger: mine.id, opponent: wild.id });
  const { battle } = await server.post(`/battles/${id}/accept`, { auto: true });
  const guest = await visit();
  await guest.open(`/battles/${id}`);
  await guest.loseAnswers('**/attack');
  await guest.press('Attack');
  await guest.page.locator('#calls').getByText('No answer.').waitFor({ state: 'attached' });
  await guest.sees(/^Duskit/, guest.panel('Blow by blow'));

  await guest.page.unrouteAll();
  await Promise.all([guest.page.waitForResponse('**/attack'), guest.press('Attack')]);
  assert.equal((await server.get(`/battles/${id}`)).turns_played, battle.turns_played + 4);
});

test('the curl call leaves the skill levels out, and takes them from the shell', async (t) => {
  const { server, visit } = await setUp(t);
  const guest = await visit();
  await guest.open('/fighters/new');
  await guest.press('Create the fighter');
  await guest.panel('Orders').waitFor();
  await guest.press('Show curl');
  const command = await guest.panel('Your calls').locator('pre').innerText();
  assert.doesNotMatch(command.split('"skills"')[1], /\d/);

  await server.delete(`/fighters/${guest.id}`);
  guest.excuse(/status of 404/);
  const env = { PATH: process.env.PATH, SPEAR: '10', UNARMED_COMBAT: '0', MACE: '0', BROADSWORD: '0' };
  const twin = JSON.parse((await promisify(execFile)('sh', ['-c', command], { env })).stdout);
  const { fight } = await server.challenge(twin, await server.fighter('Tam', { skills: { spear: 9 } }));
  assert.equal(fight.winner.id, twin.id);
});

test('the rate limit’s refusal counts down, and goes', async (t) => {
  const { guest, button, trainings } = await trainer(t);
  guest.excuse(/status of 429/);
  const json = { status: 429, code: 'rate_limited', detail: 'Too many requests.' };
  await guest.page.route('**/experience', (route) =>
    route.fulfill({ status: 429, headers: { 'Retry-After': '50' }, json }),
  );
  await button.click();
  await guest.cannot(button, /try again in 0:\d\d/);
  await guest.page.unrouteAll();
  await guest.page.clock.setSystemTime(Date.now() + 51_000);
  await button.click();
  await guest.sees(/^Level 2$/);
  assert.equal(await trainings(), 1);
});
