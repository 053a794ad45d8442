// The world's base URL. A proxy may serve it under any path, so it is derived from this module's own URL.

/** Ends in a slash. */
export const HOME = new URL('../../', import.meta.url);

/**
 * Whether this world is served under `/worlds/NAME/`. Only the server's home world can manage other worlds.
 */
export const IS_LISTED = /\/worlds\/[a-z0-9_-]+\/$/.test(HOME.pathname);

/** @param {string} path An API path, starting with a slash. */
export function urlOf(path) {
  return HOME.href + path.slice(1);
}
