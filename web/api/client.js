// Every request but the event stream: tokens, idempotency keys, retries and paging.

/** @import { Page } from './types.js' */
import { urlOf } from './address.js';
import { setClock, sleep, timeIn } from './clock.js';
import { Problem, asProblem, unreachable } from './problem.js';

/** @typedef {{method: string, path: string, body?: object, token: string | null, key?: string}} Call */
/** @typedef {Record<string, string | number | null | undefined>} Query */

const TIMEOUT_MS = 15_000;
const WRITE_ATTEMPTS = 3;
const RETRY_MS = 400;
const MAX_PAGES = 10;
const MAX_PAGE_SIZE = 500;

/**
 * @typedef {object} WriteResult
 * @property {Call} call
 * @property {{summary?: string} | Problem | null} outcome
 * @property {boolean} earlier The player tried again, and the answer is that of the try before.
 */

/** The page fills these in, so that this file needs to know nothing of it. */
export const client = {
  /** @type {string | null} */
  token: null,
  /** @type {() => void} */
  onTokenRefused: () => {},
  /** @type {(epoch: number) => void} */
  onEpoch: () => {},
  /** @type {(written: WriteResult) => void} */
  onWrite: () => {},
};

/** @type {{signature: string, key: string} | null} The last write whose outcome is not known. */
let pendingWrite = null;

/**
 * Resolves once the headers have come.
 * @param {string} path
 * @param {RequestInit} init
 */
export async function request(path, init) {
  // `/` is both this page and the JSON index, and the back button must never find the latter.
  const response = await fetch(urlOf(path), { ...init, cache: 'no-store' }).catch(() =>
    Promise.reject(unreachable(0)),
  );
  setClock(response.headers.get('Date'));
  const epoch = response.headers.get('World-Epoch');
  if (epoch) client.onEpoch(Number(epoch));
  return response;
}

/**
 * @param {Call} call
 * @returns {Promise<{answer: any, replayed: boolean}>}
 */
async function send({ method, path, body, token, key }) {
  const headers = new Headers({ Accept: 'application/json' });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (body) headers.set('Content-Type', 'application/json');
  if (key) headers.set('Idempotency-Key', key);

  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await request(path, { method, headers, body: JSON.stringify(body), signal });
  const replayed = response.headers.has('Idempotent-Replayed');
  if (response.status === 204) return { answer: null, replayed };

  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return { answer, replayed };
  if (!answer?.code) throw unreachable(response.ok ? 0 : response.status);
  if (response.status === 401 && token && token === client.token) client.onTokenRefused();
  if (response.status === 429) answer.retry_at ??= timeIn(Number(response.headers.get('Retry-After')) || 1);
  throw new Problem(answer, Number(response.headers.get('World-Seq')));
}

/**
 * @param {string} path
 * @param {Query} [query] Empty values are left out.
 * @param {string | null} [token]
 */
export async function read(path, query = {}, token = client.token) {
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  const search = given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join('&');
  return (await send({ method: 'GET', path: search ? `${path}?${search}` : path, token })).answer;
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
 * @param {number} [effort] Multiplies the number of pages that it will read.
 * @returns {Promise<Page<any>>}
 */
export async function gather(path, query, limit, effort = 1) {
  const items = [];
  let next = null;
  for (let pages = 0; pages < MAX_PAGES * effort; pages++) {
    const wanted = Math.min(limit - items.length, MAX_PAGE_SIZE);
    /** @type {Page<unknown>} */
    const page = await read(path, { ...query, limit: wanted, cursor: next ?? query.cursor });
    items.push(...page.items);
    next = page.next;
    if (!next || items.length >= limit) break;
  }
  return { items, next };
}

/**
 * Acts once, however often it has to be sent: until the server has given a definite answer, or `newWish` is
 * called, the same write goes out under the same key, whether this loop repeats it or the player does.
 * @param {'POST' | 'PATCH' | 'DELETE'} method
 * @param {string} path
 * @param {object} [body]
 * @param {{token?: string | null}} [options]
 * @returns {Promise<any>}
 */
export async function write(method, path, body, { token = client.token } = {}) {
  const signature = JSON.stringify([method, path, body, token]);
  const oldKey = pendingWrite?.signature === signature ? pendingWrite.key : undefined;
  const call = { method, path, body, token, key: oldKey ?? randomKey() };
  const writer = client.token;
  /** @type {(outcome: WriteResult['outcome'], earlier?: boolean) => void} */
  const tell = (outcome, earlier = false) => {
    // Whoever has signed in meanwhile is not to hear of it.
    if (client.token === writer) client.onWrite({ call, outcome, earlier });
  };

  let inDoubt = Boolean(oldKey);
  for (let attempt = 1; ; attempt++) {
    try {
      const { answer, replayed } = await send(call);
      if (oldKey) pendingWrite = null;
      tell(answer, replayed && Boolean(oldKey));
      return answer;
    } catch (error) {
      const problem = asProblem(error);
      // The rate limit refuses before the key is looked at, so it settles nothing.
      if (problem.status !== 429) inDoubt = problem.passing;
      if (!problem.passing || attempt === WRITE_ATTEMPTS || issuesToken(call)) {
        problem.inDoubt = inDoubt;
        // A doubt does not run out.
        if (inDoubt) problem.retryAt = undefined;
        pendingWrite = inDoubt ? { signature, key: call.key } : null;
        tell(problem);
        throw problem;
      }
      await sleep(RETRY_MS * attempt);
    }
  }
}

/** The next write is meant afresh, even if it asks the same as one whose answer was lost. */
export function newWish() {
  pendingWrite = null;
}

/**
 * These routes ignore the key, so they are never repeated unasked.
 * @param {Call} call
 */
function issuesToken({ method, path }) {
  return method === 'POST' && /^\/(players|worlds)/.test(path);
}

/** Not crypto.randomUUID, which a page served over plain HTTP on a LAN does not have. */
function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
