// A fetch for JSON on node:http. Node's own takes more CPU, which the bots would take from the
// server that they share a machine with.

import { request } from 'node:http';

/**
 * Its responses have only what the client reads. Streams go to the real fetch.
 * @param {string} url
 * @param {RequestInit} init
 * @returns {Promise<Response>}
 */
export function leanFetch(url, init) {
  if (url.includes('/events/stream')) return fetch(url, init);
  const headers = Object.fromEntries(/** @type {Headers} */ (init.headers));
  return new Promise((resolve, reject) => {
    const sent = request(
      url,
      { method: init.method, headers, signal: init.signal ?? undefined },
      (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
        response.on('error', reject).on('end', () => {
          const status = response.statusCode ?? 0;
          const get = (/** @type {string} */ name) => response.headers[name.toLowerCase()] ?? null;
          const json = async () => JSON.parse(text);
          resolve(/** @type {any} */ ({ url, status, ok: status < 300, headers: { get }, json }));
        });
      },
    );
    sent.on('error', reject).end(init.body);
  });
}
