// The page's calls to the API. The client in clients/js makes them, and this adds the session and the page's
// way with a write whose outcome is not known.

/** @import { Page } from './types.js' */
import { Client, randomKey } from '../../clients/js/src/client.js';
import { HOME } from './address.js';
import { setClock } from './clock.js';
import { Problem, asProblem, toProblem, unreachable } from './problem.js';

/** @typedef {{method: 'GET' | 'POST' | 'PATCH' | 'DELETE', path: string, body?: object | string, token: string | null, key?: string}} Call */
/** @typedef {Record<string, string | number | null | undefined>} Query */

/** Few, because a player is waiting. A read has none: the view that made it reads again. */
const WRITE_RETRIES = { attempts: 3, retryFor: 10 };
const MAX_PAGES = 10;
const MAX_PAGE_SIZE = 500;

/**
 * @typedef {object} WriteResult
 * @property {Call} call
 * @property {{summary?: string} | Problem | null} outcome
 * @property {boolean} earlier The player retried, and the server replayed its response to the earlier
 *   attempt.
 * @property {number} seq The latest event when the server answered.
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

/** @param {Response} response */
function onResponse({ headers }) {
  setClock(headers.get('Date'));
  const epoch = headers.get('World-Epoch');
  if (epoch) client.onEpoch(Number(epoch));
}

/**
 * One fetch with the player's token. Resolves once the headers have come.
 * @param {string} path
 * @param {RequestInit} [init]
 */
export function request(path, init) {
  const api = new Client(HOME, client.token, { onResponse });
  return api.fetch(path, init).catch((error) => Promise.reject(toProblem(error)));
}

/**
 * Reads a document that is not JSON.
 * @param {string} path
 */
export async function readText(path) {
  const response = await request(path);
  const lost = () => Promise.reject(unreachable(0));
  if (!response.ok) throw new Problem(await response.json().catch(lost));
  return response.text().catch(lost);
}

/**
 * @param {Call} call
 * @param {Query} [query]
 * @returns {Promise<{answer: any, replayed: boolean, seq: number}>}
 */
async function send({ method, path, body, token, key }, query) {
  const api = new Client(HOME, token, { onResponse, ...(key ? WRITE_RETRIES : { attempts: 1 }) });
  const response = await api.request(method, path, { query, body, key }).catch((error) => {
    const problem = toProblem(error);
    // With no key it was a preview, which changes nothing.
    if (!key) problem.inDoubt = false;
    if (problem.code === 'unauthorized' && token && token === client.token) client.onTokenRefused();
    throw problem;
  });
  // Such as the page of a network that wants a sign-in first.
  if (typeof response.body === 'string') throw unreachable(0);
  const { headers } = response;
  return {
    answer: response.body,
    replayed: headers.has('Idempotent-Replayed'),
    seq: Number(headers.get('World-Seq')),
  };
}

/**
 * @param {string} path
 * @param {Query} [query] Empty values are left out.
 * @param {string | null} [token]
 */
export async function read(path, query = {}, token = client.token) {
  const given = Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));
  return (await send({ method: 'GET', path, token }, given)).answer;
}

/**
 * A POST that changes nothing, such as a preview.
 * @param {string} path
 * @param {object | string} body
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
 * @param {object | string} [body]
 * @param {{token?: string | null}} [options]
 * @returns {Promise<any>}
 */
export async function write(method, path, body, { token = client.token } = {}) {
  const signature = JSON.stringify([method, path, body, token]);
  const oldKey = pendingWrite?.signature === signature ? pendingWrite.key : undefined;
  const call = { method, path, body, token, key: oldKey ?? randomKey() };
  const writer = client.token;
  /** @type {(outcome: WriteResult['outcome'], seq: number, earlier?: boolean) => void} */
  const tell = (outcome, seq, earlier = false) => {
    // If another player has signed in meanwhile, do not show them this result.
    if (client.token === writer) client.onWrite({ call, outcome, earlier, seq });
  };

  try {
    const { answer, replayed, seq } = await send(call);
    if (oldKey) pendingWrite = null;
    tell(answer, seq, replayed && Boolean(oldKey));
    return answer;
  } catch (error) {
    const problem = asProblem(error);
    // The server checks the rate limit before the key, so a 429 says nothing about an earlier press.
    problem.inDoubt ||= Boolean(oldKey) && problem.status === 429;
    // An unknown outcome must stay on screen, so it gets no expiry time.
    if (problem.inDoubt) problem.retryAt = undefined;
    pendingWrite = problem.inDoubt ? { signature, key: call.key } : null;
    problem.request = { path, body };
    tell(problem, problem.seq);
    throw problem;
  }
}

/** Gives the next write a new idempotency key, even if it is identical to one whose response was lost. */
export function newWish() {
  pendingWrite = null;
}
