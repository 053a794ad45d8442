// What has happened to the player and what they own, read from the history of events. It outlives views,
// because the menu marks the inbox while any of it is unread.

/** @import { Page, WorldEvent } from '../api/types.js' */
/** @import { Pager } from './live-list.js' */
import { gather } from '../api/client.js';
import { LiveList } from './live-list.js';
import { about, listen } from './live.js';
import { END_EVENTS } from './recently-ended.js';
import { liveRoster, roster } from './roster.js';
import { guestsAllowed, isAdmin, session } from './session.js';
import { isOnScreen, markRead, unreadNow } from './unread.js';

/**
 * @typedef {object} News
 * @property {Page<WorldEvent>} notices Everything but the results, which would bury it.
 * @property {Page<WorldEvent>} results How challenges and battles ended.
 * @property {WorldEvent[]} entries The latest entries in tournaments that have not been withdrawn.
 */

const NOTICES = [
  ...['fighter', 'person', 'item'].map((sort) => `${sort}.granted`),
  ...['fighter', 'person', 'creature', 'team'].map((sort) => `${sort}.deleted`),
  'creature.trained',
  'creature.evolved',
  'tournament.withdrawn',
  'player.updated',
];
const ENTRIES = ['tournament.entered', 'tournament.withdrawn'];
const TOURNAMENT_ENDS = ['tournament.finished', 'tournament.cancelled', 'tournament.deleted'];
const LISTED = 10;
/** Enough for a month of daily cups, so that a monthly ladder's entry is still among them. */
const ENTRIES_READ = 80;
const UPDATES_READ = 100;
/** The API's limit on subjects in one events query. */
const MAX_SUBJECTS = 20;
const PAUSE_MS = 1000;

/** @type {LiveList<News>} */
export let liveNews;

let watch = new AbortController();

/** Discards the current news, and loads it again. */
export function watchNews() {
  watch.abort();
  watch = new AbortController();
  liveNews = new LiveList(watch.signal, LISTED, readNews, isNews, PAUSE_MS);
  listen(watch.signal, {
    onEvent(event) {
      // Deleting something leaves its page, perhaps before the event comes.
      const isSeen = isOnScreen(event) || (event.type.endsWith('.deleted') && !document.hidden);
      if (isSeen && isNews(event, liveNews.value)) markRead([event]);
    },
  });
}

/** Call it at each redraw: what the open view is about counts as read from then on. */
export function hasUnreadNews() {
  const news = liveNews?.value;
  const listed = news ? [...news.notices.items, ...news.results.items] : [];
  markRead(listed.filter(isOnScreen));
  return listed.some(unreadNow());
}

/**
 * A player's id matches events about everything they own. A guest's creations must be listed one by one, and so
 * must the admin's, whose id also matches all that the house does.
 */
function subjects() {
  const made = guestsAllowed() ? session.made.map((path) => path.split('/')[2]) : [];
  if (!isAdmin()) return session.player ? [session.player.id, ...made] : made;
  const { fighters, creatures, teams } = roster();
  return [...fighters, ...creatures, ...teams].map(({ id }) => id);
}

/** @param {WorldEvent[]} entries */
const tournamentsOf = (entries) => entries.flatMap(({ data }) => data.tournament?.id ?? []);

/**
 * @param {WorldEvent} event
 * @param {News | undefined} news
 */
function isNews(event, news) {
  if (TOURNAMENT_ENDS.includes(event.type))
    return about(...subjects(), ...tournamentsOf(news?.entries ?? []))(event);
  return [...NOTICES, ...ENTRIES, ...END_EVENTS].includes(event.type) && about(...subjects())(event);
}

/**
 * The newest events of several pages, each of which is newest first.
 * @param {Page<WorldEvent>[]} pages
 * @param {number} length
 * @returns {Page<WorldEvent>}
 */
function merge(pages, length) {
  const bySeq = new Map(pages.flatMap(({ items }) => items).map((event) => [event.seq, event]));
  const all = [...bySeq.values()].sort((one, other) => other.seq - one.seq);
  const more = all.length > length || pages.some(({ next }) => next);
  return { items: all.slice(0, length), next: more ? 'more' : null };
}

/**
 * @param {string[]} ids
 * @param {string[]} types
 * @param {number} length
 */
async function readAbout(ids, types, length) {
  const reads = [];
  for (let start = 0; start < ids.length; start += MAX_SUBJECTS) {
    const subject = ids.slice(start, start + MAX_SUBJECTS).join();
    reads.push(gather('/events', { subject, type: types.join(), order: 'newest' }, length));
  }
  return merge(await Promise.all(reads), length);
}

/** @param {WorldEvent} update A `player.updated`. */
export const leavesSuspended = ({ data: { player } }) =>
  Boolean(player && 'suspended' in player && player.suspended);

/**
 * Drops the player's updates, such as a new name, that neither began a suspension nor lifted one.
 * @param {Page<WorldEvent>} page
 */
async function withoutOtherUpdates({ items, next }) {
  const id = items.find(({ type }) => type === 'player.updated')?.data.player?.id;
  const updates = (await readAbout(id ? [id] : [], ['player.updated'], UPDATES_READ)).items;
  const suspended = updates.map(leavesSuspended);
  const changes = updates.filter((_, index) => suspended[index] !== (suspended[index + 1] ?? false));
  return { items: [...items.filter(({ type }) => type !== 'player.updated'), ...changes], next };
}

/**
 * A tournament's end names only its host and its winners, so the others find it through their entries.
 * @param {string[]} ids
 */
async function readEntries(ids) {
  const { items } = await readAbout(ids, ENTRIES, ENTRIES_READ);
  const latest = new Map(
    items.toReversed().map((event) => [`${event.data.tournament?.id} ${event.data.entrant?.id}`, event]),
  );
  return [...latest.values()].filter(({ type }) => type === 'tournament.entered');
}

/**
 * @param {Pager} pager
 * @returns {Promise<News>}
 */
async function readNews({ length }) {
  if (isAdmin() && !liveRoster.value) await liveRoster.refresh();
  const ids = subjects();
  const [results, own, entries] = await Promise.all([
    readAbout(ids, END_EVENTS, length),
    readAbout(ids, [...NOTICES, ...TOURNAMENT_ENDS], length).then(withoutOtherUpdates),
    readEntries(ids),
  ]);
  const ends = await readAbout([...new Set(tournamentsOf(entries))], TOURNAMENT_ENDS, length);
  return { results, entries, notices: merge([own, ends], length) };
}
