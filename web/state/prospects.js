// What would come of meeting a rival: the stakes, or what is in the way. The server works it out.

/** @import { Prospect } from '../api/types.js' */
/** @import { Collection } from './choices.js' */
/** @import { Live } from './live.js' */
import { read } from '../api/client.js';
import { secondsUntil } from '../api/clock.js';

/**
 * @typedef {object} Prospects
 * @property {string | undefined} mine Whose they are.
 * @property {Prospect[]} fights
 * @property {Prospect[]} battles
 */

/** The most that one read may ask about. */
const MAX_IDS = 50;
const CHECK_MS = 1000;

/**
 * A rival who is gone is left out.
 * @param {Collection} collection
 * @param {string | undefined} mine
 * @param {string[]} rivals
 * @returns {Promise<Prospects>}
 */
export async function readProspects(collection, mine, rivals) {
  /** @param {'battle' | null} contest */
  const ask = async (contest) => {
    /** @type {Prospect[]} */
    const found = [];
    for (let start = 0; mine && start < rivals.length; start += MAX_IDS) {
      const id = rivals.slice(start, start + MAX_IDS).join();
      found.push(...(await read(`/${collection}/${mine}/opponents`, { id, for: contest })).items);
    }
    return found;
  };
  if (collection === 'creatures') return { mine, fights: [], battles: await ask(null) };
  const [fights, battles] = await Promise.all([ask(null), ask('battle')]);
  return { mine, fights, battles };
}

/**
 * @param {Prospects | undefined} prospects
 * @param {string} mine
 * @param {string} rival
 */
export function prospectOf(prospects, mine, rival) {
  if (prospects?.mine !== mine) return {};
  /** @param {Prospect} prospect */
  const isRival = ({ opponent }) => opponent.id === rival;
  return { fight: prospects.fights.find(isRival), battle: prospects.battles.find(isRival) };
}

/**
 * Reads again when a wait has run out, or another of the player's own is sent out. No event tells of either.
 * @template {{prospects: Prospects}} T
 * @param {AbortSignal} signal
 * @param {Live<T>} live
 * @param {() => string | undefined} mine
 */
export function refreshStaleProspects(signal, live, mine) {
  let before = mine();
  const isStale = () => {
    // With nothing read, the one who was sent out may be what is missing.
    if (!live.value) return Boolean(live.problem) && before !== mine();
    const { fights, battles, mine: asked } = live.value.prospects;
    return (
      asked !== mine() ||
      [...fights, ...battles].some(({ retry_at }) => retry_at && secondsUntil(retry_at) <= 0)
    );
  };
  const timer = setInterval(() => {
    if (document.hidden) return;
    if (isStale()) live.refreshSoon();
    before = mine();
  }, CHECK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}
