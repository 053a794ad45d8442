// Reads server-sent events with fetch. EventSource hides keep-alive comments, and without them an idle server
// looks the same as one that has hung.

import { client, request } from './client.js';

/**
 * @typedef {object} Reader
 * @property {() => void} onLife Called when the stream opens, and whenever data arrives.
 * @property {(message: any) => void} onMessage
 */

/**
 * Resolves when the stream ends, breaks or is refused.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {Reader} reader
 * @returns {Promise<boolean>} Whether the server closed the stream cleanly.
 */
export async function readMessages(path, signal, { onLife, onMessage }) {
  const headers = new Headers({ Accept: 'text/event-stream' });
  if (client.token) headers.set('Authorization', `Bearer ${client.token}`);
  const response = await request(path, { headers, signal }).catch(() => null);
  if (!response?.ok || !response.body) return false;
  const chunks = response.body.getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  while (!signal.aborted) {
    onLife();
    const chunk = await chunks.read().catch(() => null);
    if (!chunk?.value) return Boolean(chunk);
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      if (line.startsWith('data:') && !signal.aborted) onMessage(JSON.parse(line.slice('data:'.length)));
    }
  }
  return false;
}
