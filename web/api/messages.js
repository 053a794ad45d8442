// One connection to the event stream.

import { Unreachable } from '../../clients/js/src/errors.js';
import { readChunks } from '../../clients/js/src/stream.js';
import { request } from './client.js';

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
  const response = await request(path, { headers: { Accept: 'text/event-stream' }, signal }).catch(
    () => null,
  );
  if (!response?.ok || signal.aborted) return false;
  onLife();
  try {
    for await (const messages of readChunks(response)) {
      if (!signal.aborted) onLife();
      for (const message of messages) if (!signal.aborted) onMessage(message);
    }
    return !signal.aborted;
  } catch (error) {
    if (error instanceof Unreachable) return false;
    throw error;
  }
}
