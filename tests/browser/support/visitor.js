// A simulated user in a browser. It finds elements as a person would, by role and name.

import assert from 'node:assert/strict';

export class Visitor {
  /** Console errors, uncaught exceptions and requests to other origins. */
  #faults = [];
  #excuses = [];

  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.main = page.getByRole('main');
    this.home = server.url;
    this.origins = [server.url];
    page.on('pageerror', (error) => this.#faults.push(error.stack));
    page.on('console', (message) => {
      if (message.type() === 'error') this.#faults.push(`${message.text()} at ${message.location().url}`);
    });
    page.on('request', (request) => {
      if (!this.origins.includes(new URL(request.url()).origin))
        this.#faults.push(`Left for ${request.url()}`);
    });
  }

  /** Chromium logs every failed request as an error, so a test declares the failures that it expects. */
  excuse(failure) {
    this.#excuses.push(failure);
  }

  get faults() {
    const excused = (fault) =>
      fault.startsWith('Failed to load resource') && this.#excuses.some((failure) => failure.test(fault));
    return this.#faults.filter((fault) => !excused(fault));
  }

  async open(path = '/') {
    await this.page.goto(`${this.home}/#${path}`);
    await this.isLive();
  }

  isLive() {
    return this.page.getByRole('contentinfo').getByText('Live', { exact: true }).waitFor();
  }

  isOffline() {
    return this.page.getByRole('banner').getByText('The page is offline').waitFor();
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  press(name, within) {
    return this.button(name, within).click();
  }

  /** Presses a button that must ask for confirmation, and accepts. Returns the question. */
  async pressAndConfirm(name, within) {
    const asked = this.page
      .waitForEvent('dialog')
      .then((dialog) => dialog.accept().then(() => dialog.message()));
    const [question] = await Promise.all([asked, this.press(name, within)]);
    return question;
  }

  isWarned(text) {
    return this.sees(text, this.page.getByRole('banner'));
  }

  follow(name, within = this.main) {
    return within.getByRole('link', { name, exact: true }).click();
  }

  /** Follows a link of the menu, looking under "More" if it is not in sight. */
  async goTo(place) {
    const menu = this.page.getByRole('navigation', { name: 'Main' });
    const link = menu.getByRole('link', { name: place });
    const more = menu.getByRole('button', { name: 'More', expanded: false });
    await link.or(more).first().waitFor();
    if (!(await link.isVisible())) await more.click();
    await link.click();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  async fill(fields) {
    for (const [label, value] of Object.entries(fields)) await this.field(label).fill(String(value));
  }

  panel(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** A card or a row. */
  item(text, within = this.main) {
    return within.getByRole('listitem').filter({ hasText: text });
  }

  sees(text, within = this.main) {
    return within.getByText(text).first().waitFor();
  }

  /** A table's row, by its cells with a space between them. */
  seesRow(name) {
    return this.main.getByRole('row', { name, exact: true }).waitFor();
  }

  /** Presses a button that downloads a CSV file of this name. Returns its rows, by header. */
  async download(button, fileName) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    assert.equal(file.suggestedFilename(), fileName);
    const text = Buffer.concat(await (await file.createReadStream()).toArray()).toString();
    const cells = (line) =>
      [...line.matchAll(/(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g)].map(
        ([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain,
      );
    const [head, ...rows] = text
      .trim()
      .split('\r\n')
      .map((line) => cells(line.replace(/^,/, '"",')));
    return rows.map((row) => Object.fromEntries(head.map((name, place) => [name, row[place]])));
  }

  seesHeading(name) {
    return this.page.getByRole('heading', { level: 1, name, exact: true }).waitFor();
  }

  /** Waits until the accessible description of a field or button matches. */
  async seesBeside(control, words) {
    const id = await control.and(this.page.locator('[aria-describedby]')).getAttribute('aria-describedby');
    await this.page.locator(`[id="${id}"]`).filter({ hasText: words }).waitFor();
  }

  async cannot(button, reason) {
    await this.seesBeside(button, reason);
    assert.equal(await button.isDisabled(), true);
  }

  async signUp(name) {
    await this.open('/account');
    await this.fill({ 'Player name': name });
    await this.press('Sign up');
    await this.follow('I have saved it');
    await this.seesHeading('A new fighter');
  }

  async signIn(token) {
    await this.open('/account');
    await this.fill({ 'Recovery link or token': token });
    await this.press('Sign in');
    await this.seesHeading('Your roster');
  }

  async signOut() {
    await this.open('/account');
    await this.follow('Sign out');
    await this.press('I have saved it: sign out');
    await this.seesHeading('Join the tournament');
  }

  arm(skill) {
    return this.page.getByRole('radio', { name: skill }).check();
  }

  /** The status message in the footer. */
  isTold(text) {
    return this.sees(text, this.page.getByRole('contentinfo').getByRole('status'));
  }

  /** Lets matching writes reach the server, but drops their responses. */
  async loseAnswers(url) {
    this.excuse(/ERR_FAILED/);
    await this.page.route(url, async (route) => {
      if (route.request().method() === 'GET') return route.fallback();
      await route.fetch();
      await route.abort();
    });
  }

  /** The id in the address. */
  get id() {
    return this.page.url().split('/').at(-1);
  }
}
