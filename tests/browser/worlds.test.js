import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

test('one browser has a session in each world, and plays in each alone', async (t) => {
  const { server, visit } = await setUp(t);
  for (const name of ['north', 'south']) await server.post('/worlds', { name, rules: 'classic' }, ADMIN);
  const visitor = await visit();
  const players = { '': 'Ada', '/worlds/north': 'Bors', '/worlds/south': 'Cecily' };
  for (const [path, name] of Object.entries(players)) {
    visitor.home = server.url + path;
    await visitor.signUp(name);
  }
  for (const [path, name] of Object.entries(players)) {
    // As a world's `url` has it, with no slash at the end.
    await visitor.page.goto(server.url + path);
    await visitor.isLive();
    await visitor.sees(name, visitor.page.getByRole('banner'));
    await server.post(`${path}/fighters`, { name: `Friend of ${name}`, age: 30, wealth: 5 });
    await visitor.sees(`Friend of ${name}`);
    assert.doesNotMatch(await visitor.main.textContent(), new RegExp(`Friend of (?!${name})`));
    await visitor.goTo('Roster');
    await visitor.seesHeading('Your roster');
    assert.equal(new URL(visitor.page.url()).pathname.replace(/\/$/, ''), path);
  }
  await visitor.signOut();
  visitor.home = `${server.url}/worlds/north`;
  await visitor.open();
  await visitor.sees('Bors', visitor.page.getByRole('banner'));
});

test('the server’s admin makes a world, hands it over, replaces its token and deletes it', async (t) => {
  const { server, visit } = await setUp(t);
  const boss = await visit();
  await boss.signIn(ADMIN);
  await boss.goTo('Admin');
  await boss.follow('Worlds');
  await boss.fill({ Name: 'Class A' });
  await boss.cannot(boss.button('Make the world'), 'a-z');
  await boss.fill({ Name: 'class-a' });
  await boss.field('Rules').selectOption('league');
  await boss.press('Make the world');
  const link = await boss.main.locator('pre').textContent();
  assert.equal((await server.get('/worlds/class-a/rules')).entry.access, 'players');
  await boss.fill({ Name: 'class-a' });
  await boss.cannot(boss.button('Make the world'), 'There is a world named class-a already.');

  const teacher = await visit();
  await teacher.page.goto(link);
  await teacher.press('Sign in');
  await teacher.goTo('Admin');
  await teacher.seesHeading('Players');
  assert.equal(await teacher.page.getByRole('link', { name: 'Worlds' }).count(), 0);
  await teacher.page.goto('about:blank');

  await boss.pressAndConfirm('Replace the token', boss.item('class-a'));
  await boss.isTold('Replaced');
  const me = (from) => server.get('/worlds/class-a/players/me', from.split('token=')[1]);
  await assert.rejects(me(link), /unauthorized/);
  await me(await boss.main.locator('pre').textContent());

  assert.match(await boss.pressAndConfirm('Delete', boss.item('class-a')), /cannot be undone/);
  await boss.sees('Only this one');
  assert.equal(await boss.main.locator('pre').count(), 0);
  assert.deepEqual((await server.get('/worlds', ADMIN)).items, []);
});

test('each new world’s link stays until it is saved, and a world from a file can be private', async (t) => {
  const { server, visit } = await setUp(t);
  const boss = await visit();
  await boss.signIn(ADMIN);
  await boss.open('/admin/worlds');
  await boss.fill({ Name: 'north' });
  await boss.press('Make the world');
  await boss.isTold('Made the world north.');
  await boss.fill({ Name: 'south' });
  await boss.field('Rules').selectOption('file');
  const file = { name: 'game.toml', mimeType: 'text/plain', buffer: Buffer.from('[fights]\nstake = 77') };
  await boss.field('Game file').setInputFiles(file);
  await boss.field('Private').check();
  await boss.press('Make the world');
  await boss.isTold('Made the world south.');
  await assert.rejects(server.get('/worlds/south/players'), /unauthorized/);
  assert.equal((await server.get('/worlds/south/rules', ADMIN)).fights.stake, 77);

  await boss.follow('Players');
  await boss.follow('A world’s admin link is not saved yet.');
  const asked = boss.page.waitForEvent('dialog');
  await boss.page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  for (const name of ['north', 'south']) {
    const shown = boss.panel(`The admin’s link for ${name}`);
    const [, token] = (await shown.locator('pre').textContent()).split('token=');
    assert.equal((await server.get(`/worlds/${name}/players/me`, token)).name, 'admin');
    await boss.press('I have saved it', shown);
    await shown.waitFor({ state: 'detached' });
  }
});
