// A refusal from the server, or the lack of any answer, as one kind of error.

export class Problem extends Error {
  /** @param {{status: number, code: string, detail: string, errors?: {pointer: string, detail: string}[]}} body */
  constructor({ status, code, detail, errors = [] }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.errors = errors;
  }

  /** Whether the same request may yet work. A write that ends this way may also have happened. */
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
