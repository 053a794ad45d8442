// A refusal from the server, or the lack of any answer, as one kind of error.

/**
 * @typedef {object} ProblemBody
 * @property {number} status
 * @property {string} code
 * @property {string} detail
 * @property {{pointer: string, detail: string}[]} [errors]
 * @property {{id: string}} [subject]
 * @property {string} [existing]
 * @property {string} [retry_at]
 */

export class Problem extends Error {
  /** Set on a write that may have happened all the same. */
  inDoubt = false;

  /**
   * @param {ProblemBody} body
   * @param {number} [seq] The last event that the refusal reflects.
   */
  constructor({ status, code, detail, errors = [], subject, existing, retry_at }, seq = 0) {
    super(detail);
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.errors = errors;
    /** The id of whoever or whatever is in the way. */
    this.obstacle = existing ?? subject?.id;
    this.retryAt = retry_at;
    this.seq = seq;
  }

  /** Whether the same request may yet work. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** @param {number} status 0 where nothing answered; otherwise that of a proxy speaking in the server's place. */
export function unreachable(status) {
  return new Problem({
    status,
    code: 'unreachable',
    detail: 'The server cannot be reached. Try again soon.',
  });
}

/**
 * Lets a bug go on to the console, where it belongs, and not pass for a refusal.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}
