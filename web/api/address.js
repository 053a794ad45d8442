// Where the world is. A proxy may put it under any path, so that is taken from where this file was found.

/** Ends in a slash. */
export const HOME = new URL('../../', import.meta.url);

/** Whether this is one of a server's listed worlds, which has no worlds of its own. */
export const IS_LISTED = /\/worlds\/[a-z0-9_-]+\/$/.test(HOME.pathname);

/** @param {string} path As the API's docs write it, from its first slash. */
export function urlOf(path) {
  return HOME.href + path.slice(1);
}
