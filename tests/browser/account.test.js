import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPasted } from '../../web/parts/account/pasted-link.js';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

const secretOn = (visitor) => visitor.main.locator('pre').textContent();
const linkOn = (visitor) => visitor.main.locator('pre', { hasText: '#/recover' }).textContent();
const tokenOf = (link) => link.split('token=')[1];
const freeze = (server) => server.patch('/rules', { entry: { access: 'closed' } });
const kinds = async (server, token) =>
  (await server.get('/players/me/tokens', token)).items.map(({ kind }) => kind);
const storageOf = (visitor) => visitor.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

async function signUpAndSave(visitor, name) {
  await visitor.open('/account');
  await visitor.fill({ 'Player name': name });
  await visitor.press('Sign up');
  const link = await linkOn(visitor);
  await visitor.follow('I have saved it');
  return link;
}

async function signInBy(visitor, link) {
  await visitor.page.goto(link);
  await visitor.press('Sign in');
  await visitor.seesHeading('Your roster');
}

test('the link outlives a reload until it is saved, and then no browser keeps it', async (t) => {
  const { server, visit } = await setUp(t);
  const [desk, phone] = [await visit({ permissions: ['clipboard-read', 'clipboard-write'] }), await visit()];
  await desk.open('/account');
  await desk.fill({ 'Player name': 'Ada' });
  await desk.press('Sign up');
  await desk.seesHeading('Save your recovery link');
  await desk.page.reload();
  await desk.press('Copy');
  await desk.sees('Copied.');
  const link = await desk.page.evaluate(() => navigator.clipboard.readText());
  await desk.follow('I have saved it');

  await phone.open('/account');
  await phone.fill({ 'Player name': 'Bo' });
  await phone.press('Sign up');
  await phone.seesHeading('Save your recovery link');
  await phone.page.goto(link);
  await phone.sees('This link signs you in as Ada.');
  assert.doesNotMatch(phone.page.url(), /token/);
  await phone.page.reload();
  await phone.sees('It will sign Bo out.');
  const bosLink = await linkOn(phone);
  await phone.loseAnswers('**/devices');
  await phone.press('Sign in');
  await phone.seesHeading('Your roster');
  assert.deepEqual(await kinds(server, tokenOf(link)), ['link', 'device', 'device']);
  for (const device of [desk, phone]) assert.equal((await storageOf(device)).includes(tokenOf(link)), false);

  await phone.signOut();
  await phone.signIn(bosLink);
  await phone.sees('Bo', phone.page.getByRole('banner'));
});

test('revoking every device and token leaves the link, and whoever is revoked is told', async (t) => {
  const { server, visit } = await setUp(t);
  const [desk, phone] = [await visit(), await visit()];
  for (const device of [desk, phone]) device.excuse(/status of 401/);
  const link = await signUpAndSave(desk, 'Ada');
  await desk.open('/account');
  const make = async (label) => {
    await desk.fill({ 'What it is for': label });
    await desk.press('Make a token');
    await desk.item(label).waitFor();
    return secretOn(desk);
  };
  await phone.signIn(await make('Phone'));
  await make('Bot');
  await phone.open('/account');
  await phone.pressAndConfirm('Revoke', phone.item('Bot'));
  await desk.main.getByText('Copy this now').waitFor({ state: 'detached' });

  assert.match(await phone.pressAndConfirm('Revoke', phone.item('Chrome on')), /link is not affected/);
  await desk.seesHeading('Join the tournament');
  await desk.isWarned('you have been signed out');
  await phone.item('Recovery link').waitFor();
  assert.equal(await phone.button('Revoke').count(), 0);

  await phone.follow('Sign out');
  await phone.pressAndConfirm('Sign out, and revoke this token');
  await phone.isTold('that token no longer works');
  await freeze(server);
  await signInBy(desk, link);
  assert.deepEqual(await kinds(server, tokenOf(link)), ['link', 'device']);
});

test('a link that holds a plain token signs in, and is not lost without a warning', async (t) => {
  const { server, visit } = await setUp(t);
  const old = await server.token('Ada');
  const { token } = await server.post('/players/me/tokens', { label: 'Phone' }, old);
  const phone = await visit();
  await phone.signIn(token);
  await phone.open('/account');
  await phone.sees('You have no separate recovery link.');
  assert.match(await phone.pressAndConfirm('Revoke', phone.item('Unnamed token')), /link will stop working/);
  await phone.isTold('Revoked');

  await signInBy(phone, `${server.url}/#/recover?token=${token}`);
  const [link, device] = (await server.get('/players/me/tokens', token)).items;
  assert.deepEqual([link.kind, device.kind], ['link', 'device']);
  await server.delete(`/players/me/tokens/${link.id}`, token);
  await phone.open('/sign-out');
  await phone.sees('You have no recovery link.');
  assert.equal(await phone.button('I have saved it: sign out').count(), 0);
  await phone.press('Make a recovery link');
  const made = await linkOn(phone);
  await phone.press('I have saved it: sign out');
  await phone.isTold('Your latest link still works');
  await signInBy(phone, made);
});

test('in a frozen world, signing out everywhere else happens wholly or not at all', async (t) => {
  const { server, visit } = await setUp(t);
  const token = await server.token('Ada');
  const [desk, phone] = [await visit(), await visit()];
  for (const device of [desk, phone]) {
    device.excuse(/status of 401|ERR_FAILED/);
    await device.signIn(token);
  }
  await freeze(server);
  await desk.open('/account');
  await desk.page.route('**/recovery-link', (route) => route.abort());
  await desk.pressAndConfirm('Sign out everywhere else');
  await desk.seesBeside(desk.button('Sign out everywhere else'), 'No answer came');
  await server.get('/players/me', token);
  assert.equal(await desk.main.locator('pre').count(), 0);

  // It happens, but neither its answer nor the check after it arrives.
  await desk.page.unrouteAll();
  await desk.loseAnswers('**/recovery-link');
  await desk.page.route('**/players/me', (route) => route.abort());
  await Promise.all([
    desk.page.waitForEvent('requestfailed', (request) => request.url().endsWith('/recovery-link')),
    desk.pressAndConfirm('Sign out everywhere else'),
  ]);
  await desk.page.unrouteAll({ behavior: 'ignoreErrors' });
  await desk.page.reload();
  await desk.press('Show my link');
  const link = await linkOn(desk);
  assert.deepEqual(await kinds(server, tokenOf(link)), ['device', 'link']);

  await phone.page.evaluate(() => dispatchEvent(new Event('focus')));
  await phone.isWarned('you have been signed out');
  await phone.open(`/recover?token=${token}`);
  await phone.sees('This link does not work here.');
  await phone.follow('Other ways in');
  await phone.fill({ 'Recovery link or token': token });
  await phone.press('Sign in');
  await phone.seesBeside(phone.page.locator('[aria-invalid]'), /token/i);
  await phone.signIn(link);
});

test('a link signs in as mail and chats deliver it', async (t) => {
  const { server, visit } = await setUp(t);
  await server.post('/worlds', { name: 'north', rules: 'classic' }, ADMIN);
  const { token } = await server.post('/worlds/north/players', { name: 'Ada' });
  const link = `${server.url}/worlds/north/#/recover?token=${token}`;
  const opened = [`${link}.`, `${link})`, `${link}"`, link.replace('#', '%23')];
  const wrapped = `${link.slice(0, -20)}\r\n> ${link.slice(-20)}`;
  const filtered = `https://filter.example/?url=${encodeURIComponent(link)}&id=7`;
  for (const pasted of [...opened, wrapped, filtered, `\uFEFF<${link}>\u200B`, `Yours: “${link}”, Tam`]) {
    const { tokens, isLink } = readPasted(pasted);
    assert.deepEqual([tokens[0], isLink], [token, true], pasted);
  }

  const ada = await visit();
  for (const address of opened) {
    await ada.page.goto('about:blank');
    await ada.page.goto(address);
    await ada.sees('This link signs you in as Ada.');
  }
  await ada.press('Sign in');
  await ada.seesHeading('Your roster');
  ada.excuse(/status of 401/);
  await ada.open(`/recover?token=${ADMIN}).`);
  await ada.sees('This link signs you in as admin.');
});

test('the server’s admin is the admin of a listed world, until they sign out there or at home', async (t) => {
  const { server, visit, newTab } = await setUp(t);
  const rules = { extends: 'classic', entry: { access: 'invite', private: true } };
  await server.post('/worlds', { name: 'north', rules }, ADMIN);
  const home = await visit();
  await home.signIn(ADMIN);
  const [one, other] = [await newTab(home), await newTab(home)];
  for (const tab of [one, other]) {
    tab.home = `${server.url}/worlds/north`;
    await tab.open('/account');
    await tab.sees('Run this world');
  }
  await one.press('Sign out');
  await one.page.reload();
  await one.seesHeading('A private world');
  await other.sees('Run this world');
  await home.open('/account');
  await home.press('Sign out');
  await other.seesHeading('A private world');
});

test('links that are not yet downloaded outlive a change of player, with a warning', async (t) => {
  const { server, visit } = await setUp(t);
  const pupil = await server.token('Ada');
  const admin = await visit();
  await admin.signIn(ADMIN);
  await admin.page.evaluate(async () => {
    const { inviteAll } = await import('/web/state/invitations.js');
    await inviteAll('Zoë\nTam\n', {});
  });
  await admin.open('/account');
  assert.match(await admin.pressAndConfirm('Sign out'), /not downloaded 2 sign-in links/);
  await admin.signIn(ADMIN);
  await admin.open(`/recover?token=${pupil}`);
  await admin.sees('not downloaded 2 sign-in links', admin.panel('This signs the admin out'));
  await admin.press('Sign in');
  await admin.seesHeading('Your roster');
  await admin.signOut();
  await admin.signIn(ADMIN);
  await admin.open('/admin/invite');
  await admin.button('Download 2 links').waitFor();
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
