// The tournament that a visitor came for. The page brings them back to it once they have signed up or signed
// in, and again once they have made something to enter.

import { session } from './session.js';
import { loadForTab, storeForTab } from './tab-storage.js';

const TOURNAMENT = /^\/tournaments\/[\da-f-]{36}\/?$/i;
/** The views that lie between following a tournament's link and entering it. */
const ON_THE_WAY = /^\/(account|welcome|recover|teams|(fighters|creatures)\/new)(\?|$)/;

/** @param {string} url */
const viewOf = (url) => new URL(url).hash.slice(1);

addEventListener('hashchange', ({ oldURL, newURL }) => {
  const [from, to] = [oldURL, newURL].map(viewOf);
  if (ON_THE_WAY.test(to)) {
    if (TOURNAMENT.test(from) && !session.player) storeForTab('return-address', from);
  } else if (to !== loadForTab('return-address')) storeForTab('return-address', null);
});

/** @returns {string | null} A private world asks for a sign-in at the tournament's own address. */
export function returnAddress() {
  const here = viewOf(location.href);
  return TOURNAMENT.test(here) ? here : loadForTab('return-address');
}
