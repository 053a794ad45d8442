// Starts a server for one test, with an API client to create data and check the server's state.

import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

export const ADMIN = 'a-token-for-this-test';

export class Server {
  url = '';
  #flags;
  #child;

  /** `rules` is the text of a ruleset. Only a `durable` world outlives a restart. `app` is a folder to serve. */
  static async start({ rules = 'extends = "classic"', durable = false, app, rateLimit = 0 } = {}) {
    const server = new Server();
    server.folder = await mkdtemp(join(tmpdir(), 'tiltyard-browser-'));
    const rulesFile = join(server.folder, 'rules.toml');
    await writeFile(rulesFile, rules);
    const store = durable ? join(server.folder, 'world.db') : 'memory';
    server.#flags = ['--store', store, '--rules', rulesFile, '--rate-limit', String(rateLimit)];
    const tokenFile = join(server.folder, 'admin-token');
    await writeFile(tokenFile, ADMIN);
    server.#flags.push('--admin-token-file', tokenFile);
    if (app) server.#flags.push('--app', app);
    await server.run();
    return server;
  }

  /** Takes a free port the first time, and the same one after that. */
  async run() {
    assert.ok(process.env.TILTYARD_BIN, 'Set TILTYARD_BIN to the path of the tiltyard binary.');
    const address = this.url ? new URL(this.url).host : '127.0.0.1:0';
    this.#child = spawn(process.env.TILTYARD_BIN, ['--listen', address, ...this.#flags]);
    let log = '';
    this.#child.stderr.on('data', (chunk) => (log += chunk));
    const [line] = await Promise.race([
      once(createInterface(this.#child.stdout), 'line'),
      once(this.#child, 'close').then(() => [null]),
    ]);
    assert.ok(line, `The server did not start:\n${log}`);
    this.url = line.match(/http:\/\/[\d.:]+/)[0];
  }

  async kill() {
    if (this.#child.kill('SIGKILL')) await once(this.#child, 'close');
  }

  /** SIGSTOP makes it hang with its connections open, and SIGCONT lets it go on. */
  signal(name) {
    this.#child.kill(name);
  }

  /** Runs `backup` or `restore` on a durable world, always with the same backup path. */
  copy(command) {
    const files = [join(this.folder, 'copy.db'), '--store', join(this.folder, 'world.db')];
    return promisify(execFile)(process.env.TILTYARD_BIN, [command, ...files]);
  }

  async remove() {
    await this.kill();
    await rm(this.folder, { recursive: true });
  }

  async #call(method, path, body, token) {
    // A keep-alive connection would be dead after a restart.
    const headers = { Connection: 'close', ...(token && { Authorization: `Bearer ${token}` }) };
    const response = await fetch(this.url + path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }

  get(path, token) {
    return this.#call('GET', path, undefined, token);
  }

  post(path, body, token) {
    return this.#call('POST', path, body, token);
  }

  patch(path, body, token = ADMIN) {
    return this.#call('PATCH', path, body, token);
  }

  delete(path, token) {
    return this.#call('DELETE', path, undefined, token);
  }

  async token(name) {
    return (await this.post('/players', { name })).token;
  }

  fighter(name, more, token) {
    return this.post('/fighters', { name, age: 30, wealth: 100, ...more }, token);
  }

  creature(species, more, token) {
    const figures = { max_hit_points: 30, attack: 12, defense: 2, experience_value: 200 };
    return this.post('/creatures', { species, ...figures, ...more }, token);
  }

  challenge(challenger, opponent, token, skill = 'spear') {
    return this.post(`/fighters/${challenger.id}/challenges`, { opponent: opponent.id, skill }, token);
  }
}
