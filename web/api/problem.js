// A failed request, as the page shows it: a refusal, no response at all, or a mistake that the page caught.

/** @import { Problem as ApiProblem } from './types.js' */
import { ApiError, TiltyardError } from '../../clients/js/src/errors.js';
import { timeIn } from './clock.js';

/** @typedef {Partial<Omit<ApiProblem, 'code'>> & {status: number, code: string, detail: string}} ProblemBody */

export class Problem extends Error {
  /** True for a write that failed here but may still have taken effect on the server. */
  inDoubt = false;
  /** @type {{path: string, body: unknown} | undefined} The write that failed. */
  request;

  /**
   * @param {ProblemBody} body
   * @param {number} [seq] The last event that the server had applied when it refused.
   */
  constructor({ status, code, detail, errors = [], subject, existing, retry_at }, seq = 0) {
    super(detail);
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.errors = errors;
    /** The id of the entity that caused the refusal. */
    this.obstacle = existing ?? subject?.id;
    this.retryAt = retry_at ?? undefined;
    this.seq = seq;
  }

  /** Whether the failure is transient, so that a retry may succeed. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** @param {number} status 0 if there was no response; otherwise the status that a proxy returned. */
export function unreachable(status) {
  return new Problem({
    status,
    code: 'unreachable',
    detail: 'The server cannot be reached. Try again soon.',
  });
}

/** @param {unknown} error What the client threw. Anything but a failed request is thrown again. */
export function toProblem(error) {
  if (!(error instanceof TiltyardError)) throw error;
  const problem =
    error instanceof ApiError ? new Problem(error.problem, error.seq) : unreachable(error.status);
  if (error.status === 429) problem.retryAt ??= timeIn(error.retryAfter ?? 1);
  problem.inDoubt = error.inDoubt;
  return problem;
}

/**
 * Rethrows anything that is not a Problem, so a bug reaches the console and is not shown as a refusal.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}
