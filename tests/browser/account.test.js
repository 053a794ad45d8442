import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setUp } from './support/setup.js';

const secretOn = (visitor) => visitor.main.locator('pre').textContent();

test('signing up offers a link to copy, which signs in elsewhere and leaves the address', async (t) => {
  const { visit } = await setUp(t);
  const [desk, phone] = [await visit({ permissions: ['clipboard-read', 'clipboard-write'] }), await visit()];
  await desk.open('/account');
  await desk.fill({ 'Player name': 'Ada' });
  await desk.press('Sign up');
  await desk.press('Copy');
  await desk.sees('Copied.');
  const link = await desk.page.evaluate(() => navigator.clipboard.readText());

  await phone.signUp('Bo');
  await phone.page.goto(link);
  await phone.sees('This link signs you in as Ada.');
  assert.doesNotMatch(phone.page.url(), /token/);
  const bosLink = await secretOn(phone);
  await phone.press('Sign in');
  await phone.sees('Ada', phone.page.getByRole('banner'));

  await phone.signOut();
  await phone.signIn(bosLink);
  await phone.sees('Bo', phone.page.getByRole('banner'));
});

test('signing out everywhere else shuts out a device with the same token, and leaves a way back', async (t) => {
  const { server, visit } = await setUp(t);
  const token = await server.token('Ada');
  const [desk, phone] = [await visit(), await visit()];
  for (const device of [desk, phone]) {
    device.excuse(/status of 401/);
    await device.signIn(token);
  }
  await desk.open('/account');
  desk.page.once('dialog', (dialog) => dialog.accept());
  await desk.press('Sign out everywhere else');
  await desk.sees('Your old link no longer works');
  await phone.goTo('Yard');
  await phone.sees('you have been signed out', phone.page);
  await phone.open(`/recover?token=${token}`);
  await phone.sees('This link does not work here.');
  await phone.follow('Other ways in');
  await phone.fill({ 'Recovery link or token': token });
  await phone.press('Sign in');
  await phone.seesBeside(phone.page.locator('[aria-invalid]'), /token/i);

  await desk.follow('Sign out');
  await desk.seesHeading('Before you sign out');
  const link = await secretOn(desk);
  await desk.press('I have saved it: sign out');
  await desk.signIn(link);
});

test('a sign-up whose answer is lost works all the same', async (t) => {
  const { visit } = await setUp(t);
  const ada = await visit();
  await ada.loseAnswers('**/players');
  await ada.signUp('Ada');
  await ada.isWarned('Ada');
});

test('a sign-up that is cut off is finished by the next try, after a reload, and its token is not shown', async (t) => {
  const { server, visit } = await setUp(t);
  const ada = await visit();
  await ada.open('/account');
  await ada.loseAnswers('**/players');
  await ada.page.route('**/players/me', (route) => route.abort());
  await ada.fill({ 'Player name': 'Ada' });
  await ada.press('Sign up');
  await ada.seesBeside(ada.button('Sign up'), 'may have happened or not');
  await ada.press('Show curl');
  assert.match(await ada.panel('Your calls').locator('pre').innerText(), /-d '{"name":"Ada"}'$/);
  await ada.page.unrouteAll();
  await ada.page.reload();
  await ada.signUp('Ada');
  assert.equal((await server.get('/')).counts.players, 1);
});

test('nothing of one player stays for the next, in any tab', async (t) => {
  const { visit, newTab } = await setUp(t);
  const first = await visit();
  await first.signUp('Ada');
  await first.fill({ Name: 'Maud' });
  await first.press('Create the fighter');
  await first.seesHeading('Maud');
  await first.open('/account');
  await first.press('Make a token');
  const token = await secretOn(first);
  assert.match(await first.page.content(), /Maud/);

  const second = await newTab(first);
  await second.signOut();
  await second.signUp('Bo');
  await first.seesHeading('Bo');
  assert.doesNotMatch(await first.page.content(), new RegExp(`Maud|Ada|${token}`));

  const phone = await visit();
  await phone.signIn(token);
  await phone.sees('Maud');
});

test('devices are revoked one by one, and signing out says what became of the link', async (t) => {
  const { server, visit } = await setUp(t);
  const first = await server.token('Ada');
  const ada = await visit();
  ada.excuse(/status of 401/);
  await ada.signIn(first);
  await ada.open('/account');
  const make = async (label) => {
    await ada.fill({ 'What it is for': label });
    await ada.press('Make a token');
    await ada.item(label).waitFor();
    return secretOn(ada);
  };
  const [phone, bot] = [await make('Old phone'), await make('Starter bot')];
  await ada.pressAndConfirm('Revoke', ada.item('Old phone'));
  await ada.isTold('Revoked “Old phone”');
  await assert.rejects(server.get('/players/me', phone), /unauthorized/);

  await ada.follow('Sign out');
  await ada.pressAndConfirm('Sign out, and revoke this link');
  await ada.isTold('that link no longer works');
  await assert.rejects(server.get('/players/me', first), /unauthorized/);

  await ada.signIn(bot);
  await Promise.all([ada.page.waitForResponse('**/tokens'), ada.open('/sign-out')]);
  await ada.button('I have saved it: sign out').click({ trial: true });
  assert.equal(await ada.button('Sign out, and revoke this link').count(), 0);
  await ada.press('I have saved it: sign out');
  await ada.isTold('Your link still works');
  await server.get('/players/me', bot);
});

test('a player renames themselves, and erases themselves', async (t) => {
  const { server, visit } = await setUp(t);
  const ada = await visit();
  ada.excuse(/status of 401/);
  await ada.signUp('Ada');
  await ada.open('/account');
  await ada.fill({ 'New name': 'Adelaide' });
  await ada.press('Rename');
  await ada.seesHeading('Adelaide');
  await ada.pressAndConfirm('Erase me');
  await ada.seesHeading('Erased');
  assert.doesNotMatch(await ada.page.content(), /Adelaide|signed out/);
  assert.doesNotMatch(JSON.stringify(await server.get('/events')), /Ada|Adelaide/);
});
