// Waits that a signal can cut short.

/**
 * @param {number} ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function sleep(ms, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = () => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', stop);
      resolve();
    }, ms);
    signal?.addEventListener('abort', stop);
  });
}

/** A signal for one request. It aborts with the caller's, or when the server is silent for too long. */
export class Watchdog {
  #controller = new AbortController();
  #ms;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {number} seconds
   * @param {AbortSignal} [signal]
   */
  constructor(seconds, signal) {
    // setTimeout takes anything longer, such as Infinity, for no time at all.
    this.#ms = Math.min(seconds * 1000, 2 ** 31 - 1);
    this.signal = signal ? AbortSignal.any([signal, this.#controller.signal]) : this.#controller.signal;
    this.start();
  }

  start() {
    const timeOut = () => this.#controller.abort(new DOMException('It took too long', 'TimeoutError'));
    this.#timer = setTimeout(timeOut, this.#ms);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
