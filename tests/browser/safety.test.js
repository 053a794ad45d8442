import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { setUp } from './support/setup.js';

test('the page is served under a strict Content-Security-Policy', async (t) => {
  const { server, visit } = await setUp(t);
  const { page } = await visit();
  const policy = await (await page.goto(server.url)).headerValue('Content-Security-Policy');
  for (const rule of ["default-src 'none'", "script-src 'self';", "require-trusted-types-for 'script'"]) {
    assert.ok(policy.includes(rule), `${rule} in ${policy}`);
  }
  assert.doesNotMatch(policy, /unsafe|\*/);
});

test('a page from another origin plays with a token, and can read headers, refusals and the stream', async (t) => {
  const { server, visit } = await setUp(t, { rules: '[entry]\naccess = "players"' });
  const elsewhere = createServer((_, response) => response.end('<!doctype html><title>Elsewhere</title>'));
  await once(elsewhere.listen(0, '127.0.0.1'), 'listening');
  t.after(() => elsewhere.close().closeAllConnections());
  const origin = `http://127.0.0.1:${elsewhere.address().port}`;
  const visitor = await visit();
  visitor.origins.push(origin);
  visitor.excuse(/status of 401/);
  await visitor.page.goto(origin);

  const seen = await visitor.page.evaluate(
    async ([api, token]) => {
      const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
      const body = JSON.stringify({ name: 'Maud', age: 30, wealth: 5 });
      const create = () =>
        fetch(`${api}/fighters`, {
          method: 'POST',
          headers: { ...headers, 'Idempotency-Key': 'once' },
          body,
        });
      const [first, again] = [await create(), await create()];
      const path = first.headers.get('Location');
      const refusal = await fetch(api + path, { method: 'DELETE' });
      const deleted = await fetch(api + path, { method: 'DELETE', headers });
      const stream = new EventSource(`${api}/events/stream?after=${first.headers.get('World-Seq')}`);
      const message = await new Promise((onmessage, onerror) =>
        Object.assign(stream, { onmessage, onerror }),
      );
      stream.close();
      return {
        owner: (await first.json()).owner.name,
        replayed: again.headers.get('Idempotent-Replayed'),
        refusal: (await refusal.json()).code,
        deleted: deleted.status,
        heard: JSON.parse(message.data).type,
      };
    },
    [server.url, await server.token('Ada')],
  );
  assert.deepEqual(seen, {
    owner: 'Ada',
    replayed: 'true',
    refusal: 'unauthorized',
    deleted: 204,
    heard: 'fighter.deleted',
  });
});
