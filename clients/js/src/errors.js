// Why a request failed.

/** @import { Problem } from '../types/schema.js' */

export class TiltyardError extends Error {
  /** True for a write that may have taken effect all the same. Repeat it with the same `key`. */
  inDoubt = false;

  /**
   * @param {string} message
   * @param {Response} [response]
   * @param {unknown} [cause]
   */
  constructor(message, response, cause) {
    super(message, cause ? { cause } : {});
    this.name = new.target.name;
    /** 0 if there was no response. */
    this.status = response?.status ?? 0;
    /** The seconds that the response asked for in `Retry-After`, or null. */
    this.retryAfter = Number(response?.headers.get('Retry-After')) || null;
  }

  /** Whether the server was down or busy, so that the same request may work soon. */
  get transient() {
    return [0, 408, 429].includes(this.status) || this.status > 500;
  }
}

/** The server refused the request. Tell refusals apart by `code`. */
export class ApiError extends TiltyardError {
  /**
   * @param {Problem} problem
   * @param {Response} response
   */
  constructor(problem, response) {
    super(problem.detail, response);
    this.code = problem.code;
    this.detail = problem.detail;
    /** The whole document, with such fields as `errors`, `existing` and `retry_at`. */
    this.problem = problem;
    /** The last event that the world had when it refused, or 0. */
    this.seq = Number(response.headers.get('World-Seq'));
  }
}

/** No response came, or one came from something else, such as a proxy. */
export class Unreachable extends TiltyardError {}

/**
 * @param {Response} response One that is not `ok`.
 * @returns {Promise<TiltyardError>}
 */
export async function errorOf(response) {
  const problem = await response.json().catch(() => null);
  if (problem?.code && problem.detail) return new ApiError(problem, response);
  const location = response.headers.get('Location');
  const what = location
    ? `redirects to ${location}`
    : `answered ${response.status}, and not as Tiltyard does`;
  return new Unreachable(`${response.url} ${what}.`, response);
}
