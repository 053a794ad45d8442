// Nothing on the page outlasts its cause.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cast, castTeams, openView } from './support/every-view.js';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

const erase = (server, { id }) => server.post('/erasures', { subject: id }, ADMIN);

/** Waits until no text on the page matches, even hidden text, and neither does the tab's title. */
async function forgets({ page }, words, where) {
  const isGone = (source) => !new RegExp(source).test(`${document.title} ${document.body.textContent}`);
  await page
    .waitForFunction(isGone, words.source)
    .catch(() => assert.fail(`${words} stays ${where ? `in ${where}` : 'on the page'}`));
}

const isSilent = ({ page }) => page.locator('.said:empty').waitFor({ state: 'attached' });

/** Opens each view of a cast, and erases the cast while it is open: first the rivals, and then the rest. */
async function eraseUnderEachView(server, visitor, makeCast, list = 'views') {
  const named = (name) => name + (/Morwen|Ragnar|Duskit|Bo|Rooks/.test(name) ? 'Rival' : 'Own');
  let made = await makeCast(named);
  let erased = 0;
  for (const place of Object.keys(made[list]).keys()) {
    const [path, words] = Object.entries(made[list])[place];
    await openView(visitor, path, words);
    if (!/[a-z](Rival|Own)\b/.test(await visitor.main.innerText())) continue;
    const { items: tournaments } = await server.get('/tournaments');
    for (const rival of made.rivals) await erase(server, rival);
    await forgets(visitor, /(Morwen|Ragnar|Duskit|Bo|Rooks)Rival/, path);
    for (const own of [...made.own, ...tournaments]) await erase(server, own);
    await forgets(visitor, /[a-z]Own/, path);
    erased++;
    // The next cast is made out of sight, so that the page does not follow its events.
    await visitor.open('/no/view');
    made = await makeCast(named);
  }
  return erased;
}

async function signedIn(t, world, asAdmin = false) {
  const { server, visit } = await setUp(t, world);
  const account = await server.post('/players', { name: 'Ada' });
  const visitor = await visit();
  visitor.excuse(/status of 4(04|09|22)/);
  await visitor.signIn(asAdmin ? ADMIN : account.token);
  return { server, visitor, account };
}

test('an erased name leaves every open view, and its tab', async (t) => {
  const { server, visitor, account } = await signedIn(t);
  const erased = await eraseUnderEachView(server, visitor, (named) => cast(server, account, named));
  assert.ok(erased >= 20, `${erased} views`);
});

test('an erased name leaves every open view of the admin', async (t) => {
  const { server, visitor, account } = await signedIn(t, {}, true);
  await server.post('/worlds', { name: 'north', rules: 'classic' }, ADMIN);
  assert.ok(await eraseUnderEachView(server, visitor, (named) => cast(server, account, named), 'adminViews'));
});

test('an erased name leaves every open view of teams', async (t) => {
  const { server, visitor, account } = await signedIn(t, { rules: 'extends = "wilds"' });
  const erased = await eraseUnderEachView(server, visitor, (named) => castTeams(server, account, named));
  assert.ok(erased >= 6, `${erased} views`);
});

test('a name leaves the footer, Show curl and a paused feed, even if its erasure was not heard', async (t) => {
  const { server, visitor, account } = await signedIn(t);
  const create = async (name) => {
    await visitor.open('/fighters/new');
    await visitor.fill({ Name: name });
    await visitor.press('Create the fighter');
    await visitor.seesHeading(name);
    const { id } = visitor;
    await visitor.goTo('Yard');
    await visitor.sees(name, visitor.panel('Live from the yard'));
    assert.match(await visitor.page.locator('#calls').textContent(), new RegExp(name));
    return { id };
  };
  const maud = await create('Maudlin');
  await visitor.press('Pause');
  await erase(server, maud);
  await forgets(visitor, /Maudlin/);

  // Erasing what was deleted earlier has one event. A hidden tab has closed its stream, and misses it.
  const tam = await create('Tamsin');
  await server.delete(`/fighters/${tam.id}`, account.token);
  const setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await visitor.page.evaluate(setHidden, true);
  await visitor.sees('Connecting', visitor.page.getByRole('contentinfo'));
  await erase(server, tam);
  const finished = `/events?type=erasure.finished&subject=${tam.id}&wait=30`;
  assert.equal((await server.get(finished)).items.length, 1);
  await visitor.page.evaluate(setHidden, false);
  await forgets(visitor, /Tamsin/);
});

test('a result and a refusal go once something that they are about has changed, and not before', async (t) => {
  const { server, visitor, account } = await signedIn(t);
  const { id } = await server.creature('Cogling', {}, account.token);
  const other = await server.creature('Duskit');
  await visitor.page.clock.install();
  await visitor.open(`/creatures/${id}`);
  const train = visitor.button('Train to the next level');
  const unrelated = async () => {
    await server.post(`/creatures/${other.id}/experience`, { amount: 1 });
    await visitor.page.clock.fastForward(5000);
  };
  await train.click();
  await visitor.isTold('Cogling');
  await unrelated();
  await visitor.isTold('Cogling');
  await server.post(`/creatures/${id}/experience`, { amount: 1 }, account.token);
  await isSilent(visitor);

  // The suspension falls between the press and its arrival, as it must for the button to be enabled.
  visitor.excuse(/status of 403/);
  const suspend = (suspended) => server.patch(`/players/${account.player.id}`, { suspended });
  await visitor.page.route('**/experience', (route) => suspend(true).then(() => route.continue()));
  await Promise.all([visitor.page.waitForResponse('**/experience'), train.click()]);
  await visitor.isWarned('suspended');
  await visitor.seesBeside(train, 'suspended');
  await suspend(false);
  await visitor.main.getByText('suspended').first().waitFor({ state: 'detached' });
});

test('a new day reloads what is on screen, with no event', async (t) => {
  const { visit } = await setUp(t);
  const guest = await visit();
  // Without the server's Date header, the page goes by the device's clock.
  await guest.page.addInitScript(() => {
    const { get } = Headers.prototype;
    Headers.prototype.get = function (name) {
      return name === 'Date' ? null : get.call(this, name);
    };
  });
  await openView(guest, '/leaderboards/rating', 'Nobody is ranked yet.');
  const reloaded = guest.page.waitForRequest(/leaderboards/);
  await guest.page.clock.setSystemTime(Date.now() + 86_400_000);
  await reloaded;
});
