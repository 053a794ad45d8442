// Addresses. Each view lives after the `#`, so links and the back button need nothing from the server.

/** @import { Child } from './dom.js' */
import { redraw } from './redraw.js';

/**
 * @typedef {object} Visit
 * @property {string} id What stood for `:id` in the route.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Fires when the view is left.
 */

/** @typedef {{title: () => string, draw: () => Child}} View */
/** @typedef {(visit: Visit) => View} ViewFactory */

export const router = {
  /** @type {View | null} */
  view: null,
  path: '/',
  /** Counts views opened, so that one view never inherits another's nodes or refusals. */
  visits: 0,
};

let viewLifetime = new AbortController();
let open = () => {};

/**
 * @param {() => Record<string, ViewFactory>} routes Those open now. The first that matches wins.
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

/** Opens the view again, with nothing of what it held. */
export function reopen() {
  open();
}

/** Puts a keyboard or a screen reader at the start of the view. */
export function focusMain() {
  document.querySelector('main')?.focus({ preventScroll: true });
}

/** @param {string} address */
export function navigate(address) {
  location.hash = address;
}

/**
 * Keeps a search in the address without opening the view again, or leaving a step of history for each letter.
 * @param {Record<string, string>} query
 */
export function replaceQuery(query) {
  const search = String(new URLSearchParams(query));
  history.replaceState(null, '', `#${router.path}${search && '?'}${search}`);
}
