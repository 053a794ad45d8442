// Prospects: the server's preview of a fight or battle against a rival. Each gives the stakes, or the reason
// that it is blocked.

/** @import { Prospect } from '../api/types.js' */
/** @import { Collection } from './choices.js' */
/** @import { Live } from './live.js' */
import { read } from '../api/client.js';
import { secondsUntil } from '../api/clock.js';

/**
 * @typedef {object} Prospects
 * @property {string | undefined} mine The id of the player's combatant that these were loaded for.
 * @property {Prospect[]} fights
 * @property {Prospect[]} battles
 */

/** The API's limit on ids in one request. */
const MAX_IDS = 50;
const CHECK_MS = 1000;

/**
 * Deleted rivals are omitted.
 * @param {string} path Of the player's combatant.
 * @param {string[]} rivals
 * @param {'battle' | 'request' | null} contest
 */
async function readOpponents(path, rivals, contest) {
  /** @type {Prospect[]} */
  const found = [];
  for (let start = 0; start < rivals.length; start += MAX_IDS) {
    const id = rivals.slice(start, start + MAX_IDS).join();
    found.push(...(await read(`${path}/opponents`, { id, for: contest })).items);
  }
  return found;
}

/**
 * What a fighter would win or lose by accepting each challenger's request.
 * @param {string} mine
 * @param {string[]} challengers
 */
export function readRequestStakes(mine, challengers) {
  return readOpponents(`/fighters/${mine}`, challengers, 'request');
}

/**
 * @param {Collection} collection
 * @param {string | undefined} mine
 * @param {string[]} rivals
 * @returns {Promise<Prospects>}
 */
export async function readProspects(collection, mine, rivals) {
  /** @param {'battle' | null} contest */
  const ask = async (contest) => (mine ? readOpponents(`/${collection}/${mine}`, rivals, contest) : []);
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
 * Reloads when a cooldown expires, or the player selects another combatant. Neither emits an event.
 * @template {{prospects: Prospects}} T
 * @param {AbortSignal} signal
 * @param {Live<T>} live
 * @param {() => string | undefined} mine
 */
export function refreshStaleProspects(signal, live, mine) {
  let before = mine();
  const isStale = () => {
    // The load may have failed because the selected combatant was deleted. Retry if the selection changes.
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
