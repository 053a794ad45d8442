// Every request but the event stream: tokens, idempotency keys, retries and paging.

/** @import { Page } from './types.js' */
import { setClock, sleep } from './clock.js';
import { Problem, asProblem, unreachable } from './problem.js';

/** @typedef {{method: string, path: string, body?: object, token: string | null, key?: string}} Call */
/** @typedef {Record<string, string | number | null | undefined>} Query */

const TIMEOUT_MS = 15_000;
const WRITE_ATTEMPTS = 3;
const RETRY_MS = 400;
/** After this long, the same write is taken for a new wish and no longer for a second try. */
const KEY_LIFE_MS = 60_000;
const MOST_PAGES = 10;

/** The session fills these in, so that this file needs to know nothing of the page. */
export const client = {
  /** @type {string | null} */
  token: null,
  /** @type {() => void} */
  onTokenRefused: () => {},
  /** @type {(call: Call, outcome: {summary?: string} | Problem | null) => void} */
  onWrite: () => {},
};

/** @type {Map<string, string>} The keys of writes whose outcome is not known, by what they asked. */
const unsettled = new Map();

/**
 * @param {Call} call
 * @returns {Promise<any>}
 */
async function send({ method, path, body, token, key }) {
  const headers = new Headers({ Accept: 'application/json' });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (body) headers.set('Content-Type', 'application/json');
  if (key) headers.set('Idempotency-Key', key);

  const response = await fetch(path, {
    method,
    headers,
    body: JSON.stringify(body),
    // `/` is both this page and the JSON index, and the back button must never find the latter.
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => Promise.reject(unreachable(0)));
  setClock(response.headers.get('Date'));
  if (response.status === 204) return null;

  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  if (!answer?.code) throw unreachable(response.ok ? 0 : response.status);
  if (response.status === 401 && token && token === client.token) client.onTokenRefused();
  throw new Problem(answer);
}

/**
 * @param {string} path
 * @param {Query} [query] Empty values are left out.
 * @param {string | null} [token]
 */
export function read(path, query = {}, token = client.token) {
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  const search = given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join('&');
  return send({ method: 'GET', path: search ? `${path}?${search}` : path, token });
}

/**
 * Like `read`, for something that may have been deleted since it was mentioned.
 * @param {string} path
 */
export function readIfThere(path) {
  return read(path).catch((error) => (asProblem(error).status === 404 ? null : Promise.reject(error)));
}

/**
 * Up to `limit` items. A page may be short and still not the last, so this follows the cursor.
 * @param {string} path
 * @param {Query} query
 * @param {number} limit
 * @returns {Promise<Page<any>>}
 */
export async function gather(path, query, limit) {
  const items = [];
  let next = null;
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    /** @type {Page<unknown>} */
    const page = await read(path, { ...query, limit: limit - items.length, cursor: next ?? query.cursor });
    items.push(...page.items);
    next = page.next;
    if (!next || items.length >= limit) break;
  }
  return { items, next };
}

/**
 * Acts once, however often it has to be sent: until the server has given a definite answer, the same
 * write goes out under the same key, whether this loop repeats it or the player does.
 * @param {'POST' | 'DELETE'} method
 * @param {string} path
 * @param {object} [body]
 * @param {string | null} [token]
 * @returns {Promise<any>}
 */
export async function write(method, path, body, token = client.token) {
  const wish = JSON.stringify([method, path, body, token]);
  const call = { method, path, body, token, key: keyFor(wish) };
  for (let attempt = 1; ; attempt++) {
    try {
      const answer = await send(call);
      unsettled.delete(wish);
      client.onWrite(call, answer);
      return answer;
    } catch (error) {
      const problem = asProblem(error);
      if (!problem.passing) unsettled.delete(wish);
      if (!problem.passing || attempt === WRITE_ATTEMPTS || issuesToken(call)) {
        client.onWrite(call, problem);
        throw problem;
      }
      await sleep(RETRY_MS * attempt);
    }
  }
}

/**
 * These routes ignore the key, so they are never repeated unasked.
 * @param {Call} call
 */
function issuesToken({ method, path }) {
  return method === 'POST' && path.startsWith('/players');
}

/** @param {string} wish */
function keyFor(wish) {
  const known = unsettled.get(wish);
  if (known) return known;
  // Not crypto.randomUUID, which a page served over plain HTTP on a LAN does not have.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  unsettled.set(wish, key);
  setTimeout(() => unsettled.get(wish) === key && unsettled.delete(wish), KEY_LIFE_MS);
  return key;
}
