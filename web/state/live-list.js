// A read of one or more lists, which are longer each time the player asks for more.

/** @import { Query } from '../api/client.js' */
/** @import { Page, WorldEvent } from '../api/types.js' */
import { gather } from '../api/client.js';
import { Live } from './live.js';

/**
 * @typedef {object} Pager
 * @property {number} length How many of each list are wanted.
 * @property {(path: string, query?: Query) => Promise<Page<any>>} take Reads that many.
 */

/**
 * @template T
 * @extends {Live<T>}
 */
export class LiveList extends Live {
  #asked;

  /**
   * @param {AbortSignal} signal
   * @param {number} step How many are read at first, and are added each time.
   * @param {(pager: Pager) => Promise<T>} load
   * @param {(event: WorldEvent, value: T) => boolean} isAffectedBy
   * @param {number} [pause]
   */
  constructor(signal, step, load, isAffectedBy, pause) {
    const asked = { times: 1 };
    const loadAll = () => {
      const { times } = asked;
      const length = step * times;
      return load({ length, take: (path, query = {}) => gather(path, query, length, times) });
    };
    super(signal, loadAll, isAffectedBy, pause);
    this.#asked = asked;
  }

  showMore() {
    this.#asked.times++;
    return this.refresh();
  }
}
