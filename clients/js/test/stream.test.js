import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from 'tiltyard';
import { eventually, proxy, serve } from './support.js';

/** Collects what a stream yields, until the test ends. */
function listen(t, client, filters) {
  const [heard, stop] = [[], new AbortController()];
  const listening = (async () => {
    for await (const event of client.events(filters, stop)) heard.push(event.data?.person.name ?? event.type);
  })();
  t.after(() => {
    stop.abort();
    return assert.rejects(listening, { name: 'AbortError' });
  });
  return heard;
}

const streams = (seen, status) =>
  seen.filter((it) => it.url.includes('/stream') && it.status === status).length;

test('a stream loses and repeats nothing across restarts, even before its first event', async (t) => {
  const { server } = await serve(t);
  const { url, seen } = await proxy(t, server);
  await server.post('/people', { name: 'Too early' });
  const heard = listen(t, new Client(url), { type: ['person.created'] });
  await eventually('it listens', () => streams(seen, 200));

  for (const name of ['Ada', 'Zoë']) {
    const refusals = streams(seen, 502);
    await server.kill();
    await eventually('it meets a 502', () => streams(seen, 502) > refusals);
    await server.run();
    await server.token(`A player, and not ${name}`);
    await server.post('/people', { name });
    await eventually(`it hears of ${name}`, () => heard.includes(name));
  }
  assert.deepEqual(heard, ['Ada', 'Zoë']);
});

test('a stream says that the world was restored, though the numbers have caught up', async (t) => {
  const { server } = await serve(t);
  const { url, faults, seen } = await proxy(t, server);
  await server.copy('backup');
  const heard = listen(t, new Client(url), { after: 0, type: ['person.created'] });
  await server.post('/people', { name: 'Undone' });
  await eventually('it hears', () => heard.length === 1);

  faults.push(...Array(1000).fill(502));
  await server.kill();
  await server.copy('restore');
  await server.run();
  for (const name of ['Ada', 'Bo']) await server.post('/people', { name });
  faults.length = 0;
  await eventually('it listens again', () => streams(seen, 200) === 3);
  await server.post('/people', { name: 'Cy' });
  await eventually('it hears more', () => heard.includes('Cy'));
  assert.deepEqual(heard, ['Undone', 'stream.reset', 'Cy']);
});

test('a stream sends the token, and ends with a refusal that no retry would mend', async (t) => {
  const { guest, admin } = await serve(t, {
    rules: 'extends = "classic"\n[entry]\nprivate = true\naccess = "invite"',
  });
  await admin.post('/people', { name: 'Ada' });
  for await (const event of admin.events({ after: 0, type: ['person.created'] })) {
    assert.equal(event.data.person.name, 'Ada');
    break;
  }
  await assert.rejects(guest.events().next(), { code: 'unauthorized' });
});
