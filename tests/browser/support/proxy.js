// A reverse proxy that puts a server under paths of its own, and serves nothing outside them.

import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { pipeline } from 'node:stream';

export async function proxy(test, server, prefixes) {
  const front = createServer((incoming, outgoing) => {
    const prefix = prefixes.find((path) => incoming.url.startsWith(`${path}/`));
    if (!prefix) return outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const forwarded = request(
      server.url + incoming.url.slice(prefix.length),
      { method, headers },
      (answer) => {
        outgoing.writeHead(answer.statusCode, answer.headers);
        pipeline(answer, outgoing, () => {});
      },
    );
    forwarded.on('error', () => outgoing.destroy());
    incoming.pipe(forwarded);
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  test.after(() => front.close().closeAllConnections());
  return `http://127.0.0.1:${front.address().port}`;
}
