import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

async function admin(t, rules) {
  const { server, visit } = await setUp(t, { rules });
  const boss = await visit();
  await boss.signIn(ADMIN);
  await boss.goTo('Admin');
  return { server, visit, boss };
}

test('the admin finds a player, renames and suspends them, and they are told', async (t) => {
  const { server, visit, boss } = await admin(t);
  const troll = await visit();
  await troll.signIn(await server.token('Tam the Tröll'));
  await server.post('/players', { name: 'Ada', external_id: 's-07' }, ADMIN);
  await boss.sees('Id s-07', boss.main.getByRole('listitem').first());
  await boss.fill({ 'Search by name': 'troll' });
  await boss.item('Ada').waitFor({ state: 'detached' });
  await boss.follow('Tam the Tröll');
  boss.excuse(/status of 409/);
  await boss.fill({ 'New name': 'ada' });
  await boss.press('Rename');
  await boss.seesBeside(boss.field('New name'), 'exists already');
  await boss.fill({ 'New name': 'Lamb' });
  await boss.press('Rename');
  await troll.isWarned('Lamb');

  await boss.fill({ 'External id': 's-08' });
  await boss.press('Change the id');
  await boss.cannot(boss.button('Change the id'), 'Type another id first.');
  assert.equal((await server.get('/players?external_id=s-08', ADMIN)).items[0].name, 'Lamb');

  await boss.fill({ Reason: 'Rude <b>names</b>' });
  await boss.pressAndConfirm('Suspend');
  await boss.sees('They are suspended. Reason: Rude <b>names</b>');
  await troll.isWarned('You are suspended');
  await troll.isWarned('Rude <b>names</b>');
  await server.patch(`/players/${boss.id}`, { suspended: true, suspension_reason: 'Spam' });
  await troll.isWarned('The reason: Spam');
  await boss.press('Lift the suspension');
  await troll.page.getByText('You are suspended').waitFor({ state: 'detached' });
  await troll.open('/admin');
  await troll.seesHeading('For the admin');
  assert.equal(await troll.page.getByRole('link', { name: 'Admin' }).count(), 0);
});

test('the admin replaces a lost token, and grants wealth', async (t) => {
  const { server, visit, boss } = await admin(t);
  const lost = await server.token('Ada');
  await server.fighter('Maud', {}, lost);
  await boss.follow('Ada');
  await boss.pressAndConfirm('Replace a lost token');
  const ada = await visit();
  await ada.signIn(await boss.main.locator('pre').textContent());
  await assert.rejects(server.get('/players/me', lost), /unauthorized/);
  boss.excuse(/status of 401/);
  await boss.pressAndConfirm('Revoke', boss.item('Recovery link (From the admin)'));
  await boss.main.getByText('Give them this link').waitFor({ state: 'detached' });

  await boss.follow('Maud');
  await boss.fill({ Amount: 25, Reason: 'Best essay' });
  await boss.press('Grant');
  await ada.sees(/^125$/);
});

test('an erasure asks first, and leaves an open feed without the name', async (t) => {
  const { server, visit, boss } = await admin(t);
  await server.fighter('Rudeword', {}, await server.token('Troll'));
  const gone = await server.creature('Foulmouth');
  await server.delete(`/creatures/${gone.id}`);
  const watcher = await visit();
  for (const one of [boss, watcher]) one.excuse(/status of (404|422)/);
  await watcher.open();
  await watcher.sees('Rudeword', watcher.panel('Live from the yard'));

  await boss.follow('Troll');
  boss.page.once('dialog', (dialog) => dialog.dismiss());
  await boss.press('Erase');
  assert.equal((await server.get('/')).counts.players, 1);
  await boss.pressAndConfirm('Erase');
  await boss.seesHeading('Erased');
  await watcher.main
    .getByText(/Rudeword|Troll/)
    .first()
    .waitFor({ state: 'detached' });

  await boss.goTo('Admin');
  await boss.cannot(boss.button('Erase'), 'Paste an address or an id first.');
  await boss.fill({ 'Address or id': `${server.url}/#/creatures/${gone.id}` });
  await boss.pressAndConfirm('Erase');
  await boss.seesHeading('Erased');
  assert.doesNotMatch(JSON.stringify(await server.get('/events')), /Foulmouth/);
});

test('a pasted list loses nobody to a bad line or to a lost answer', async (t) => {
  const { server, boss } = await admin(t, '[entry]\naccess = "invite"');
  await boss.follow('Invite');
  const names = ['Zoë "Z" 李', '', 'Bo', 'bo', 'x'.repeat(65), '=1+1'];
  await boss.fill({ 'Class list': names.join('\n') });
  await boss.field('A pupil').check();
  await boss.sees('exists already', boss.main.getByRole('row', { name: '4 bo' }));
  await boss.sees('64 characters', boss.main.getByRole('row', { name: '5 xxx' }));
  await boss.press('Invite 3 players');
  await boss.isTold('Invited 3 players');

  await boss.fill({ 'Class list': names.join('\n').replace('bo', 'Bo B') });
  const realImport = (url) => url.pathname === '/players/import' && !url.searchParams.has('dry_run');
  await boss.loseAnswers(realImport);
  await boss.press('Invite 1 player');
  await boss.sees('No answer came');
  await boss.page.unroute(realImport);
  await boss.field('Make new links for those already invited').check();
  await boss.press('Invite 4 players');
  await boss.isTold('Invited 4 players');

  await boss.follow('Players');
  await boss.follow('Invite');
  const links = await boss.download('Download 4 links', 'tiltyard-links.csv');
  assert.deepEqual(
    links.map(({ name }) => name),
    ['Zoë "Z" 李', 'Bo', "'=1+1", 'Bo B'],
  );
  assert.equal((await server.get('/players/me', links[3].token)).name, 'Bo B');
});

test('the rules editor explains each key, shows every bad value at once, and keeps Save in reach', async (t) => {
  const { server, boss } = await admin(t);
  boss.excuse(/status of 422/);
  await boss.follow('Rules');
  await boss.page.setViewportSize({ width: 360, height: 640 });
  for (const section of await boss.main.locator('summary').all()) await section.click();
  await boss.seesBeside(boss.field('fights.stake'), 'What the loser of a fight forfeits');
  const explanations = await boss.main.locator('.rules .hint').allTextContents();
  assert.equal(new Set(explanations).size, Object.keys(await server.get('/rules/explanations')).length);

  const faults = {
    'fights.stake': ['ten', /must be a whole number from 0 to \d+\./],
    'travel.treasure_min': [500, 'must be at most travel.treasure_max'],
    'creatures.miss_chance': [2, 'from 0 to 1'],
  };
  for (const [key, [value]] of Object.entries(faults)) await boss.fill({ [key]: value });
  for (const [key, [, why]] of Object.entries(faults)) await boss.seesBeside(boss.field(key), why);
  const save = boss.button('Change the rules');
  await boss.cannot(save, '3 values to correct');
  for (const key of ['house.cup_prize', 'teams.size', 'fights.purse']) {
    await boss.field(key).focus();
    const [button, field] = [await save.boundingBox(), await boss.field(key).boundingBox()];
    assert.ok(button.y >= 0 && button.y + button.height < field.y && field.y < 640, key);
  }
  await boss.press('Go to the first');
  await boss.field('fights.stake').and(boss.page.locator(':focus')).waitFor();
  await boss.pressAndConfirm('Discard');
  await boss.cannot(save, 'Nothing is changed yet.');
});

test('edits to the rules outlive the view, a reload and a change made elsewhere', async (t) => {
  const { server, boss } = await admin(t);
  await boss.follow('Rules');
  const openFights = () => boss.main.locator('summary', { hasText: 'fights' }).click();
  await openFights();
  await boss.fill({ 'fights.stake': 15 });
  await boss.field('fights.crowd_pays').selectOption('false');
  await boss.follow('Players');
  await boss.page.reload();
  await boss.follow('Your changes to the rules are not saved yet.');
  await openFights();

  await server.patch('/rules', { fights: { stake: 12, purse: 7 } });
  await boss.seesBeside(boss.field('fights.stake'), 'It went from 10 to 12 since you edited it.');
  assert.equal(await boss.field('fights.purse').inputValue(), '7');
  await boss.sees('fights.crowd_pays: from true to false', boss.panel('What would change'));
  await boss.seesBeside(boss.button('Change the rules'), '2 changes not saved');
  await boss.press('Change the rules');
  await boss.cannot(boss.button('Change the rules'), 'Nothing is changed yet.');
  const { stake, crowd_pays, purse } = (await server.get('/rules')).fights;
  assert.deepEqual([stake, crowd_pays, purse], [15, false, 7]);
});

test('a frozen world says so, and thaws to what it was', async (t) => {
  const { server, visit, boss } = await admin(t, '[entry]\naccess = "players"');
  const stranger = await visit();
  await stranger.open('/account');
  await boss.follow('Rules');
  await boss.press('Freeze');
  await stranger.isWarned('This world is frozen');
  await stranger.panel('Closed for now').waitFor();

  await boss.page.reload();
  await boss.press('Thaw');
  await stranger.button('Sign up').waitFor();
  assert.equal((await server.get('/rules')).entry.access, 'players');
});
