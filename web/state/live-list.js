// A `Live` value for paged lists. Each "Show more" reloads them with more items.

/** @import { Query } from '../api/client.js' */
/** @import { Page, WorldEvent } from '../api/types.js' */
import { gather } from '../api/client.js';
import { Live } from './live.js';

/**
 * @typedef {object} Pager
 * @property {number} length How many items to load from each list.
 * @property {(path: string, query?: Query) => Promise<Page<any>>} take Reads that many items of one list.
 */

/**
 * @template T
 * @extends {Live<T>}
 */
export class LiveList extends Live {
  #asked;

  /**
   * @param {AbortSignal} signal
   * @param {number} step The initial number of items, and the number that each "Show more" adds.
   * @param {(pager: Pager) => Promise<T>} load
   * @param {(event: WorldEvent, value: T) => boolean} [isAffectedBy]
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
