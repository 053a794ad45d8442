// The HTTP client.

/** @import { Answer, Body, EventOf, EventType, ItemOf, Method, Query, QueryOf } from '../routes.js' */
/** @import { StreamReset } from '../types/schema.js' */
import { Unreachable, errorOf } from './errors.js';
import { withRetries } from './retry.js';
import { follow } from './stream.js';
import { Watchdog } from './timers.js';

/**
 * @typedef {object} ClientOptions
 * @property {number} [retryFor] Seconds for which a failed request is tried again. 60 unless given.
 * @property {number} [attempts] The most times that one request is sent. Unlimited unless given.
 * @property {number} [timeout] Seconds for one attempt, on top of a long poll's `wait`. 15 unless given.
 * @property {string} [actAs] The id of the player for whom the admin acts.
 * @property {(url: string, init: RequestInit) => Promise<Response>} [fetch] In place of the global one.
 * @property {(response: Response) => void} [onResponse] Called as each response's headers arrive.
 */

/**
 * @typedef {object} RequestOptions
 * @property {Query} [query]
 * @property {object | string} [body] A string, a Blob or bytes are sent as they are. Anything else is JSON.
 * @property {string} [key] A write's `Idempotency-Key`. It is random unless given.
 * @property {AbortSignal} [signal]
 */

/** Its length is fixed, so punctuation that follows a link is not taken for part of it. */
const ISSUED_TOKEN = /(?<=token=)tilt_[\w-]{43}(?![\w-])/;

export class Client {
  #token;
  #options;

  /**
   * @param {string | URL} url The server's, a world's, or a sign-in link, which has a token in it.
   * @param {string | null} [token] A player's or the admin's. Without one the client is a guest.
   * @param {ClientOptions} [options]
   */
  constructor(url, token, options = {}) {
    if (!/^https?:\/\//i.test(String(url).trim())) {
      throw new TypeError("Give the server's URL, with its http:// or https://.");
    }
    const { origin, pathname, hash } = new URL(String(url).trim().replace('/%23', '/#'));
    /** Ends in a slash. */
    this.url = origin + pathname.replace(/\/?$/, '/');
    // This also drops the byte order mark and CRLF of a file saved on Windows.
    this.#token = token?.trim() || (ISSUED_TOKEN.exec(hash)?.[0] ?? /[?&]token=([^&]+)/.exec(hash)?.[1]);
    if (/[^ -~]/.test(this.#token ?? '')) throw new TypeError('The token has a character that no token has.');
    this.#options = options;
  }

  /**
   * A client for one of the server's listed worlds.
   * @param {string} name
   */
  world(name) {
    return new Client(`${this.url}worlds/${encodeURIComponent(name)}`, this.#token, this.#options);
  }

  /**
   * A client with which the admin has exactly one player's rights.
   * @param {string} playerId
   */
  actAs(playerId) {
    // Without the header, the requests would have all of the admin's rights.
    if (!playerId) throw new TypeError("actAs needs a player's id.");
    return new Client(this.url, this.#token, { ...this.#options, actAs: playerId });
  }

  /**
   * A client for another caller in the same world.
   * @param {string | null} token
   */
  withToken(token) {
    return new Client(this.url, token, { ...this.#options, actAs: undefined });
  }

  /**
   * @template {string} Path
   * @param {Path} path
   * @param {QueryOf<Path>} [query] Null, undefined and an empty list are left out.
   * @param {Pick<RequestOptions, 'signal'>} [options]
   * @returns {Promise<Answer<'get', Path>>}
   */
  async get(path, query, options) {
    return (await this.request('GET', path, { ...options, query: /** @type {Query} */ (query) })).body;
  }

  /**
   * @template {string} Path
   * @param {Path} path
   * @param {Body<'post', Path>} [body]
   * @param {Omit<RequestOptions, 'body'>} [options]
   * @returns {Promise<Answer<'post', Path>>}
   */
  async post(path, body, options) {
    return (await this.request('POST', path, { ...options, body })).body;
  }

  /**
   * @template {string} Path
   * @param {Path} path
   * @param {Body<'patch', Path>} body
   * @param {Omit<RequestOptions, 'body'>} [options]
   * @returns {Promise<Answer<'patch', Path>>}
   */
  async patch(path, body, options) {
    return (await this.request('PATCH', path, { ...options, body })).body;
  }

  /**
   * @template {string} Path
   * @param {Path} path
   * @param {Omit<RequestOptions, 'body'>} [options]
   * @returns {Promise<Answer<'delete', Path>>}
   */
  async delete(path, options) {
    return (await this.request('DELETE', path, options)).body;
  }

  /**
   * Yields every item of a list, and reads each page when it is needed.
   * @template {string} Path
   * @param {Path} path
   * @param {QueryOf<Path>} [query]
   * @param {Pick<RequestOptions, 'signal'>} [options]
   * @returns {AsyncGenerator<ItemOf<Path>, void>}
   */
  async *items(path, query, options) {
    /** @type {Query} */
    const asked = { .../** @type {Query} */ (query) };
    for (;;) {
      const { items, next } = (await this.request('GET', path, { ...options, query: asked })).body;
      yield* items;
      // A page may be empty and not the last. History has no last page: its cursor stops moving.
      if (!next || next === asked.cursor) return;
      asked.cursor = next;
    }
  }

  /**
   * Yields each event once and in order, for ever. After a `stream.reset`, read your state again.
   * @template {EventType} [Type=EventType]
   * @param {{after?: number, type?: Type[], subject?: string[]}} [filters] Without `after`, it starts now.
   * @param {Pick<RequestOptions, 'signal'>} [options]
   * @returns {AsyncGenerator<EventOf<Type> | StreamReset, void>}
   */
  async *events(filters = {}, { signal } = {}) {
    const { headers } = await this.request('GET', '/', { signal });
    /** @type {(after: number, watched: AbortSignal) => Promise<Response>} */
    const open = async (after, watched) => {
      const path = withQuery('/events/stream', { ...filters, after });
      const response = await this.fetch(path, { headers: { Accept: 'text/event-stream' }, signal: watched });
      if (!response.ok) throw await errorOf(response);
      return response;
    };
    const messages = follow(open, headers, filters.after ?? Number(headers.get('World-Seq')), signal);
    yield* /** @type {AsyncGenerator<EventOf<Type> | StreamReset, never>} */ (messages);
  }

  /**
   * Sends any request, with retries. The body that it returns is parsed JSON, text, or null if there is none.
   * @param {Uppercase<Method>} method
   * @param {string} path
   * @param {RequestOptions} [options]
   * @returns {Promise<{status: number, headers: Headers, body: any}>}
   */
  async request(method, path, { query, body, key, signal } = {}) {
    const { retryFor = 60, attempts = Infinity, timeout = 15 } = this.#options;
    const target = withQuery(path, query);
    const wait = Number(/[?&]wait=(\d+)/.exec(target)?.[1] ?? 0);
    const headers = new Headers({ Accept: 'application/json' });
    if (method !== 'GET') headers.set('Idempotency-Key', key ?? randomKey());
    const content = encode(body, headers);

    const attempt = async () => {
      const watchdog = new Watchdog(timeout + wait, signal);
      try {
        const response = await this.fetch(target, {
          method,
          headers,
          body: content,
          signal: watchdog.signal,
        });
        if (!response.ok) throw await errorOf(response);
        const answer = await decode(response).catch((cause) => Promise.reject(this.#lost(cause)));
        return { status: response.status, headers: response.headers, body: answer };
      } catch (error) {
        signal?.throwIfAborted();
        throw error;
      } finally {
        watchdog.stop();
      }
    };
    return withRetries(attempt, { method, path, signal }, { retryFor, attempts });
  }

  /**
   * One plain fetch as this caller. It has no retry, key or timeout, and returns a refusal like any response.
   * @param {string} path
   * @param {RequestInit} [init]
   */
  async fetch(path, init = {}) {
    const { actAs, onResponse, fetch = globalThis.fetch } = this.#options;
    const headers = new Headers(init.headers);
    if (this.#token) headers.set('Authorization', `Bearer ${this.#token}`);
    if (actAs) headers.set('Act-As', actAs);
    // `/` is both the page and the JSON index. Were the JSON cached, a browser's back button could show it.
    // And a redirect, as from http to https, would quietly turn a POST into a GET.
    const request = /** @type {const} */ ({ cache: 'no-store', redirect: 'manual', ...init, headers });
    const response = await fetch(this.url + path.replace(/^\//, ''), request).catch((cause) =>
      Promise.reject(this.#lost(cause)),
    );
    onResponse?.(response);
    return response;
  }

  /** @param {Error & {cause?: any}} cause */
  #lost(cause) {
    const why = cause?.cause?.code ?? cause?.cause?.message ?? cause?.message;
    return new Unreachable(`No response from ${this.url} (${why}).`, undefined, cause);
  }
}

/**
 * @param {string} path
 * @param {Query} [query]
 */
function withQuery(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value ?? []].flat().map((one) => [name, String(one)]),
  );
  return pairs.length ? `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams(pairs)}` : path;
}

/**
 * @param {RequestOptions['body']} body
 * @param {Headers} headers Gets the body's type.
 */
function encode(body, headers) {
  if (body === undefined || body === null) return undefined;
  const isRaw = body instanceof Blob || body instanceof ArrayBuffer || ArrayBuffer.isView(body);
  if (isRaw || typeof body === 'string') return /** @type {BodyInit} */ (body);
  headers.set('Content-Type', 'application/json');
  return JSON.stringify(body);
}

/** @param {Response} response */
async function decode(response) {
  if (response.status === 204) return null;
  return response.headers.get('Content-Type')?.includes('json') ? response.json() : response.text();
}

/** Not crypto.randomUUID, which a page served over plain HTTP does not have. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
