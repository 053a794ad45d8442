// A real server for one test, and a proxy that makes the network between it and a client fail.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'tiltyard';
import { ADMIN, Server } from '../../../tests/browser/support/server.js';

export async function serve(t, options) {
  const server = await Server.start({ durable: true, ...options });
  t.after(() => server.remove());
  const guest = new Client(server.url);
  const signUp = async (name) => guest.withToken((await guest.post('/players', { name })).token);
  return { server, guest, admin: guest.withToken(ADMIN), signUp };
}

/**
 * Each request takes the next of `faults`: `lose` the server's response, `cut` it short, `hang`, or a status.
 * With no server behind it, it answers 502. `seen` has each request, and the `status` that it got.
 */
export async function proxy(t, server) {
  const [faults, seen] = [[], []];
  const front = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const [fault, record] = [faults.shift(), { method, headers, url }];
    seen.push(record);
    const refuse = (status) =>
      outgoing.writeHead((record.status = status), { Location: '/elsewhere' }).end('<p>');
    if (fault === 'hang') return;
    if (typeof fault === 'number') return refuse(fault);
    const forwarded = request(server.url + url, { method, headers, agent: false }, (answer) => {
      if (fault === 'lose') return outgoing.destroy();
      outgoing.writeHead((record.status = answer.statusCode), answer.headers);
      if (fault === 'cut') outgoing.write('{', () => outgoing.destroy());
      else pipeline(answer, outgoing, () => {});
    });
    forwarded.on('error', () => outgoing.headersSent || refuse(502));
    incoming.pipe(forwarded);
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  t.after(() => front.close().closeAllConnections());
  return { url: `http://127.0.0.1:${front.address().port}`, faults, seen };
}

export async function eventually(what, isTrue) {
  for (let tries = 0; !(await isTrue()); tries++) {
    assert.ok(tries < 1200, `gave up waiting until ${what}`);
    await sleep(50);
  }
}

export async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}
