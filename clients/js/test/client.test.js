import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ApiError, Client, Unreachable } from 'tiltyard';
import { ADMIN } from '../../../tests/browser/support/server.js';
import { all, eventually, proxy, serve } from './support.js';

const names = (items) => items.map(({ name }) => name);

test('a write acts once, however its responses are lost', async (t) => {
  const { server, guest } = await serve(t);
  const { url, faults, seen } = await proxy(t, server);
  faults.push('lose', 'cut', 502);
  const { headers, body } = await new Client(url).request('POST', '/people', { body: { name: 'Ada' } });
  assert.equal(seen.length, 4);
  assert.equal(headers.get('Idempotent-Replayed'), 'true');
  assert.deepEqual((await guest.get('/people')).items, [body]);

  faults.push('lose');
  assert.equal(await new Client(url).delete(`/people/${body.id}`), null);
});

test('a write that is given up says whether it may have happened, and its key finds out', async (t) => {
  const { server, guest } = await serve(t);
  const { url, faults } = await proxy(t, server);
  const write = (attempts) =>
    new Client(url, null, { attempts }).post('/people', { name: 'Ada' }, { key: 'k' });
  faults.push(429);
  await assert.rejects(write(1), { status: 429, inDoubt: false });
  faults.push('lose', 429);
  await assert.rejects(write(2), { status: 429, inDoubt: true });
  assert.deepEqual([await write(1)], (await guest.get('/people')).items);
});

test('a write that issues a token is repeated only if it surely did not happen', async (t) => {
  const { server, admin } = await serve(t);
  const { url, faults } = await proxy(t, server);
  const flaky = new Client(url, ADMIN);
  faults.push(429);
  const { player } = await flaky.post('/players', { name: 'Ada' });
  for (const [path, body] of [
    ['/players', { name: 'Bo' }],
    [`/players/${player.id}/tokens`],
    ['/players/import?header=false', 'Cy'],
    ['/worlds', { name: 'yard', rules: 'classic' }],
    ['/worlds/yard/players/', { name: 'Di' }],
    ['/worlds/yard/admin-token'],
  ]) {
    faults.push('lose');
    await assert.rejects(flaky.post(path, body), { name: 'Unreachable', inDoubt: true }, path);
  }
  assert.equal((await admin.get(`/players/${player.id}/tokens`)).items.length, 2);
});

test('a write outlasts a restart, but not `retryFor`', async (t) => {
  const { server, guest } = await serve(t);
  await server.kill();
  const hasty = new Client(server.url, null, { retryFor: 0 });
  await assert.rejects(hasty.post('/people', { name: 'Bo' }), { message: /ECONNREFUSED/, inDoubt: false });
  await Promise.all([guest.post('/people', { name: 'Ada' }), server.run()]);
  assert.deepEqual(names((await guest.get('/people')).items), ['Ada']);
});

test('the rate limit is waited out, for as long as Retry-After says', async (t) => {
  const { server } = await serve(t, { rateLimit: 1 });
  const hasty = new Client(server.url, null, { retryFor: 0.9 });
  const outcomes = await Promise.allSettled(Array.from({ length: 20 }, () => hasty.get('/people')));
  const { reason } = outcomes.find(({ status }) => status === 'rejected');
  assert.deepEqual([reason.code, reason.retryAfter], ['rate_limited', 1]);

  const times = [];
  const patient = new Client(server.url, null, {
    onResponse: ({ status }) => times.push([status, Date.now()]),
  });
  while (!times.some(([status]) => status === 429)) await patient.get('/people');
  const refused = times.findIndex(([status]) => status === 429);
  assert.ok(times[refused + 1][1] - times[refused][1] >= 990);
});

test('a hung request is tried again, a long poll is left to wait, and a signal ends either', async (t) => {
  const { server } = await serve(t);
  const { url, faults, seen } = await proxy(t, server);
  const client = new Client(url, null, { timeout: 0.3 });
  faults.push('hang');
  assert.deepEqual((await client.get('/events', { type: ['fight.finished'], wait: 1 })).items, []);

  await new Client(url, null, { timeout: Infinity, attempts: 1 }).get('/events', {
    type: ['fight.finished'],
    wait: 1,
  });

  const stop = new AbortController();
  const waiting = client.get('/events', { type: ['fight.finished'], wait: 60 }, { signal: stop.signal });
  await eventually('it waits', () => seen.at(-1).url.endsWith('wait=60'));
  stop.abort();
  await assert.rejects(waiting, { name: 'AbortError' });
});

test('a refusal has its code and its document, and is not repeated', async (t) => {
  const { server } = await serve(t);
  const { url, faults, seen } = await proxy(t, server);
  const client = new Client(url);
  const error = await client.post('/people', { name: '' }).catch((thrown) => thrown);
  assert.ok(error instanceof ApiError);
  assert.deepEqual([error.status, error.code, error.inDoubt], [422, 'invalid_field', false]);
  assert.equal(error.problem.errors[0].pointer, '/name');
  assert.equal(error.message, error.problem.detail);

  faults.push(404, 301);
  await assert.rejects(client.get('/people'), Unreachable);
  await assert.rejects(client.post('/people', { name: 'Ada' }), /redirects to \/elsewhere/);
  assert.equal(seen.length, 3);
});

test('items goes through every page, and stops at the end of history', async (t) => {
  const { guest } = await serve(t);
  const people = ['Ada & co', 'Bo', 'Cy', 'Di', 'Ed'];
  for (const name of people) await guest.post('/people', { name });
  assert.deepEqual(names(await all(guest.items('/people', { limit: 2, owner: null }))), people);
  assert.deepEqual(names(await all(guest.items('/people', { name: 'Ada & co' }))), ['Ada & co']);
  const events = await all(guest.items('/events', { limit: 2, type: ['person.created', 'fight.finished'] }));
  assert.deepEqual(names(events.map(({ data }) => data.person)), people);
});

test('the admin acts for a player in a listed world, with only their rights', async (t) => {
  const { admin } = await serve(t);
  await admin.post('/worlds', { name: 'yard', rules: 'classic' });
  const yard = admin.world('yard');
  const { items } = await yard.post('/players/import', new Blob(['Ada\n']), { query: { header: false } });
  const ada = yard.actAs(items[0].player.id);
  assert.equal((await ada.post('/people', { name: 'Bo' })).owner.name, 'Ada');
  await assert.rejects(ada.post('/erasures', { subject: (await yard.post('/people', { name: 'Cy' })).id }), {
    code: 'forbidden',
  });
  assert.equal((await ada.withToken(ADMIN).get('/players/me')).name, 'admin');
  assert.deepEqual((await admin.get('/people')).items, []);
  assert.match(await yard.get('/openapi.yaml'), /^openapi:/);
  assert.throws(() => yard.actAs(undefined), TypeError);
});

test('a URL and a token are taken as people paste them, or refused by name', async (t) => {
  const { server } = await serve(t);
  for (const url of [`${server.url}/`, ` ${server.url}\r\n`, `${server.url}/#/teams`, new URL(server.url)]) {
    assert.equal((await new Client(url, `\uFEFF${ADMIN} \r\n`).get('players/me')).name, 'admin');
  }
  assert.equal((await new Client(`${server.url}/#/recover?token=${ADMIN}`).get('/players/me')).name, 'admin');
  const { token } = await new Client(server.url).post('/players', { name: 'Ada' });
  for (const link of [`#/recover?token=${token}).`, `%23/recover?token=${token}"`]) {
    assert.equal((await new Client(`${server.url}/${link}`).get('/players/me')).name, 'Ada');
  }
  for (const url of ['localhost:8080', '', undefined]) assert.throws(() => new Client(url), /http:\/\//);
  assert.throws(() => new Client(server.url, 'tilt_…'), /token/);
});
