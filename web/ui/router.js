// Addresses. Each view lives after the `#`, so links and the back button need nothing from the server.

/** @import { Child } from './dom.js' */
import { redraw } from './screen.js';

/**
 * @typedef {object} Visit
 * @property {string} id What stood for `:id` in the route.
 * @property {URLSearchParams} query
 * @property {AbortSignal} leaving Fires when the view is left.
 */

/** @typedef {{title: () => string, draw: () => Child}} View */
/** @typedef {(visit: Visit) => View} Opener */

export const router = {
  /** @type {View | null} */
  view: null,
  path: '/',
  /** Counts views opened, so that one view never inherits another's nodes or refusals. */
  visits: 0,
};

let stay = new AbortController();
let open = () => {};

/**
 * @param {() => Record<string, Opener>} routes Those open now. The first that matches wins.
 * @param {Opener} lost
 */
export function route(routes, lost) {
  open = () => {
    stay.abort();
    stay = new AbortController();
    const [path, search] = (location.hash.slice(1) || '/').split('?');
    const match = Object.entries(routes())
      .map(([pattern, opener]) => ({
        opener,
        found: path.match(`^${pattern.replace(':id', '([\\w-]+)')}/?$`),
      }))
      .find(({ found }) => found);
    const id = match?.found?.[1]?.toLowerCase() ?? '';
    router.path = path;
    router.visits++;
    router.view = (match?.opener ?? lost)({ id, query: new URLSearchParams(search), leaving: stay.signal });
    redraw();
  };
  addEventListener('hashchange', () => {
    open();
    scrollTo(0, 0);
    focusMain();
  });
  open();
}

/** Opens the view again, with nothing of what it held. */
export function reopen() {
  open();
}

/** Puts a keyboard or a screen reader at the start of the view. */
export function focusMain() {
  document.querySelector('main')?.focus({ preventScroll: true });
}

/** @param {string} address */
export function go(address) {
  location.hash = address;
}

/**
 * Keeps a search in the address without opening the view again, or leaving a step of history for each letter.
 * @param {Record<string, string>} query
 */
export function keepInAddress(query) {
  const search = String(new URLSearchParams(query));
  history.replaceState(null, '', `#${router.path}${search && '?'}${search}`);
}
