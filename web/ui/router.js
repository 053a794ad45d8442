// A hash router. Routes come after the `#`, so links and the back button need no server support.

/** @import { Child } from './dom.js' */
import { redraw } from './redraw.js';

/**
 * @typedef {object} Visit
 * @property {string} id The value of `:id` in the route.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the view closes.
 */

/** @typedef {{title: () => string, draw: () => Child}} View */
/** @typedef {(visit: Visit) => View} ViewFactory */

export const router = {
  /** @type {View | null} */
  view: null,
  path: '/',
  /** Counts the views opened, so that no view inherits another's DOM nodes or errors. */
  visits: 0,
};

let viewLifetime = new AbortController();
let open = () => {};

/**
 * @param {() => Record<string, ViewFactory>} routes The routes available now. The first match wins.
 * @param {ViewFactory} fallback
 */
export function startRouter(routes, fallback) {
  open = () => {
    viewLifetime.abort();
    viewLifetime = new AbortController();
    const [path, search] = (location.hash.slice(1) || '/').split('?');
    const match = Object.entries(routes())
      .map(([pattern, factory]) => ({
        factory,
        found: path.match(`^${pattern.replace(':id', '([\\w-]+)')}/?$`),
      }))
      .find(({ found }) => found);
    const id = match?.found?.[1]?.toLowerCase() ?? '';
    router.path = path;
    router.visits++;
    router.view = (match?.factory ?? fallback)({
      id,
      query: new URLSearchParams(search),
      signal: viewLifetime.signal,
    });
    redraw();
  };
  addEventListener('hashchange', () => {
    open();
    scrollTo(0, 0);
    focusMain();
  });
  open();
}

/** Reopens the current view, discarding its state. */
export function reopen() {
  open();
}

/** Moves keyboard and screen reader focus to the start of the view. */
export function focusMain() {
  document.querySelector('main')?.focus({ preventScroll: true });
}

/** @param {string} address */
export function navigate(address) {
  location.hash = address;
}

/**
 * Replaces the address's query, without reopening the view or adding a history entry.
 * @param {Record<string, string>} query
 */
export function replaceQuery(query) {
  const search = String(new URLSearchParams(query));
  history.replaceState(null, '', `#${router.path}${search && '?'}${search}`);
}
