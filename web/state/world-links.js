// The admin tokens of worlds that were just made or given a new one. The server returns each only once, so it
// is kept across views and sessions, until the admin says that it is saved or closes the tab.

/** @type {Map<string, string>} By the world's name. */
export const worldLinks = new Map();

addEventListener('beforeunload', (event) => worldLinks.size > 0 && event.preventDefault());
