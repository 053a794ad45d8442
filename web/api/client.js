// The HTTP client: bearer tokens, idempotency keys, retries and paging.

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
 * @property {boolean} earlier The player retried, and the server replayed its response to the earlier
 *   attempt.
 */

/** The current token and the hooks. The page sets them, so this folder imports nothing from the page. */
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
  // `/` serves both this page and the JSON index. Were the JSON cached, the back button could show it.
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
 * A POST that changes nothing, such as a preview.
 * @param {string} path
 * @param {object} body
 */
export async function ask(path, body) {
  return (await send({ method: 'POST', path, body, token: client.token })).answer;
}

/**
 * Like `read`, for something that may have been deleted since it was mentioned.
 * @param {string} path
 */
export function readIfThere(path) {
  return read(path).catch((error) => (asProblem(error).status === 404 ? null : Promise.reject(error)));
}

/**
 * Reads up to `limit` items of a list. It follows the cursor, because a short page may not be the last.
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
 * Sends a write that takes effect at most once. Automatic retries and the player's own retries reuse one
 * idempotency key, until the server gives a definite response or `newWish` is called.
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
    // If another player has signed in meanwhile, do not show them this result.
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
      // The server checks the rate limit before the key, so a 429 says nothing about earlier attempts.
      if (problem.status !== 429) inDoubt = problem.passing;
      if (!problem.passing || attempt === WRITE_ATTEMPTS || issuesToken(call)) {
        problem.inDoubt = inDoubt;
        // An unknown outcome must stay on screen, so it gets no expiry time.
        if (inDoubt) problem.retryAt = undefined;
        pendingWrite = inDoubt ? { signature, key: call.key } : null;
        tell(problem);
        throw problem;
      }
      await sleep(RETRY_MS * attempt);
    }
  }
}

/** Gives the next write a new idempotency key, even if it is identical to one whose response was lost. */
export function newWish() {
  pendingWrite = null;
}

/**
 * Routes that issue tokens ignore the idempotency key, so they are never retried automatically.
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
