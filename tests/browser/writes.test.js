import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { stage } from './support/stage.js';

/** Each press of its button is one more level, so a second write could not go unseen. */
async function trainer(t) {
  const { server, visit } = await stage(t);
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
  const { server, visit } = await stage(t);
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
  await guest.seesBeside(guest.button('Create the creature'), 'cannot be reached');
  assert.equal(sent, 3);

  await guest.page.unrouteAll();
  await guest.press('Create the creature');
  await guest.panel('Orders').waitFor();
  assert.equal((await server.get('/')).counts.creatures, 1);
});

test('the curl call leaves the token out, and does the same thing in a shell', async (t) => {
  const { server, visit } = await stage(t);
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
