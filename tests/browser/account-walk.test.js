// A player with two browsers takes every step from every state, so each order of the steps is a path through what
// is checked here. The player does only what the page tells them to.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ADMIN } from './support/server.js';
import { setUp } from './support/setup.js';

/**
 * `browsers` is how many are signed in. The newest `link` is saved, or unsaved in the first browser, or lost with
 * the browser that had it.
 */
const START = { browsers: 1, link: 'unsaved', frozen: false };

/** What each step changes, or false if the page does not offer it. */
const CHANGES = {
  save: ({ link }) => link === 'unsaved' && { link: 'saved' },
  signIn: ({ browsers, link }) => browsers < 2 && link === 'saved' && { browsers: browsers + 1 },
  revoke: ({ browsers, link }) => browsers === 2 && { browsers: 1, link: link === 'saved' ? link : 'lost' },
  signOut: ({ browsers }) => browsers > 0 && { browsers: browsers - 1, link: 'saved' },
  replaceLink: ({ browsers }) => browsers > 0 && { link: 'unsaved' },
  signOutElsewhere: ({ browsers }) => browsers > 0 && { browsers: 1, link: 'unsaved' },
  freezeOrThaw: ({ frozen }) => ({ frozen: !frozen }),
};

const movesFrom = (from) =>
  Object.entries(CHANGES)
    .filter(([, change]) => change(from))
    .map(([step, change]) => ({
      name: `${step} from ${JSON.stringify(from)}`,
      step,
      from,
      to: { ...from, ...change(from) },
    }));

/** The shortest path that ends in a move not yet taken, or null. */
function pathToUntaken(state, taken) {
  const paths = movesFrom(state).map((move) => [move]);
  const seen = new Set();
  for (const path of paths) {
    const { name, to } = path.at(-1);
    if (!taken.has(name)) return path;
    if (!seen.has(name)) paths.push(...movesFrom(to).map((move) => [...path, move]));
    seen.add(name);
  }
  return null;
}

class Player {
  savedLink = '';

  constructor(server, desk, phone) {
    Object.assign(this, { server, signedIn: [desk], signedOut: [phone] });
  }

  async #copyLink(browser) {
    this.savedLink = await browser.main.locator('pre', { hasText: '#/recover' }).textContent();
  }

  async #isShutOut(browser) {
    await browser.page.evaluate(() => dispatchEvent(new Event('focus')));
    await browser.isWarned('you have been signed out');
    this.signedOut.push(browser);
  }

  async #confirmNewLink(browser, button) {
    const [question] = await Promise.all([
      browser.pressAndConfirm(button),
      browser.page.waitForResponse('**/recovery-link'),
    ]);
    assert.match(question, /link that you.* saved.* will stop working/);
    await browser.button(button).and(browser.page.locator('[aria-disabled]')).waitFor({ state: 'detached' });
  }

  async save() {
    const [browser] = this.signedIn;
    await browser.open('/welcome');
    await this.#copyLink(browser);
    await browser.follow('I have saved it');
  }

  async signIn() {
    const browser = this.signedOut.pop();
    await browser.page.goto(this.savedLink);
    await browser.press('Sign in');
    await browser.seesHeading('Your roster');
    this.signedIn.push(browser);
  }

  async revoke() {
    const [first, second] = this.signedIn;
    await second.open('/account');
    // It fails if the link has such a button too.
    await second.pressAndConfirm('Revoke');
    await second.isTold('Revoked');
    this.signedIn = [second];
    await this.#isShutOut(first);
  }

  async signOut({ link }) {
    const browser = this.signedIn.shift();
    await browser.open('/sign-out');
    if (link !== 'unsaved') await browser.sees('If you are not sure that you have it, make a new one.');
    if (link === 'lost') await this.#confirmNewLink(browser, 'Make a new link');
    if (link !== 'saved') await this.#copyLink(browser);
    await Promise.all([
      browser.page.waitForResponse((response) => response.request().method() === 'DELETE'),
      browser.press('I have saved it: sign out'),
    ]);
    this.signedOut.push(browser);
  }

  async replaceLink({ link }) {
    const [browser] = this.signedIn;
    // The page offers a new link only once it is told that the last one is saved, truly or not.
    if (link === 'unsaved') {
      await browser.open('/welcome');
      await browser.follow('I have saved it');
    }
    await browser.open('/account');
    await this.#confirmNewLink(browser, 'Make a new link');
  }

  async signOutElsewhere() {
    const [browser] = this.signedIn;
    await browser.open('/account');
    await this.#confirmNewLink(browser, 'Sign out everywhere else');
    for (const other of this.signedIn.splice(1)) await this.#isShutOut(other);
  }

  freezeOrThaw({ frozen }) {
    return this.server.patch('/rules', { entry: { access: frozen ? 'open' : 'closed' } });
  }
}

test('no order of save, sign in, revoke, sign out and freeze loses the account', async (t) => {
  const { server, visit } = await setUp(t);
  const [desk, phone] = [await visit(), await visit()];
  for (const browser of [desk, phone]) browser.excuse(/status of 401/);
  await desk.open('/account');
  await desk.fill({ 'Player name': 'Ada' });
  await desk.press('Sign up');
  await desk.seesHeading('Save your recovery link');
  const [{ id }] = (await server.get('/players?name=Ada')).items;
  const player = new Player(server, desk, phone);

  const taken = new Set();
  let state = START;
  for (let path; (path = pathToUntaken(state, taken));) {
    for (const { name, step, from, to } of path) {
      await player[step](from).catch((cause) => Promise.reject(new Error(name, { cause })));
      const kinds = (await server.get(`/players/${id}/tokens`, ADMIN)).items.map(({ kind }) => kind);
      assert.deepEqual(kinds.sort(), [...Array(to.browsers).fill('device'), 'link'], name);
      if (to.link === 'saved') await server.get('/players/me', player.savedLink.split('token=')[1]);
      taken.add(name);
      state = to;
    }
  }
  assert.equal(taken.size, 54);
});
