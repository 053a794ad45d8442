// The inbox's two lists of what has happened, with a mark on each line that was unread.

/** @import { Standing, WorldEvent } from '../../api/types.js' */
/** @import { News } from '../../state/news.js' */
import { readIfThere } from '../../api/client.js';
import { countOf } from '../../game/nouns.js';
import { Live } from '../../state/live.js';
import { leavesSuspended, liveNews } from '../../state/news.js';
import { isMine } from '../../state/roster.js';
import { markReadThrough, unreadNow } from '../../state/unread.js';
import { formatNumber } from '../../ui/format.js';
import { feed } from '../common/feed.js';
import { loaded, moreButton, panel } from '../common/layout.js';

/**
 * The player's entries in each listed tournament that has finished, as paths.
 * @param {News | undefined} news
 */
function finishedEntries(news) {
  const finished = news?.notices.items.filter(({ type }) => type === 'tournament.finished') ?? [];
  return (news?.entries ?? [])
    .filter(({ data }) => finished.some((end) => end.data.tournament?.id === data.tournament?.id))
    .filter(({ data }) => isMine(data.entrant ?? null))
    .map(({ data }) => `/tournaments/${data.tournament?.id}/entries/${data.entrant?.id}`);
}

/**
 * The server's summary, unless the player's own part needs other words.
 * @param {WorldEvent} event
 * @param {Record<string, Standing | null>} standings By path.
 */
function wording(event, standings) {
  const { type, summary } = event;
  const { tournament, entrant } = event.data;
  if (type === 'player.updated') return leavesSuspended(event) ? summary : 'Your suspension was lifted.';
  // The event does not say whether its owner withdrew it, or the host.
  if (type === 'tournament.withdrawn') return `${entrant?.name} was taken out of ${tournament?.name}.`;
  if (type !== 'tournament.finished' || !tournament) return summary;
  const places = Object.entries(standings).flatMap(([path, standing]) => {
    if (!standing || !path.includes(tournament.id)) return [];
    const { entrant: own, rank, prize } = standing;
    const paid =
      tournament.kind === 'fighters' ? countOf(prize, 'wealth') : `${formatNumber(prize)} experience`;
    const place = `${own.name} ranked ${formatNumber(rank)} of ${formatNumber(tournament.entries)}`;
    return prize > 0 ? `${place}, and won ${paid}.` : `${place}.`;
  });
  return [summary, ...places].join(' ');
}

/** @param {AbortSignal} signal */
export function newsPanels(signal) {
  const wasUnread = unreadNow();
  /** @type {string[]} */
  let asked = [];
  const standings = new Live(
    signal,
    async () =>
      Object.fromEntries(await Promise.all(asked.map(async (path) => [path, await readIfThere(path)]))),
    () => false,
  );

  /** @param {News} news */
  const keepUp = (news) => {
    const wanted = finishedEntries(news);
    if (wanted.join() !== asked.join()) {
      asked = wanted;
      standings.refresh();
    }
    const newest = [news.notices, news.results].map(({ items }) => items[0]?.seq ?? 0);
    if (!document.hidden) markReadThrough(Math.max(...newest));
  };

  /** @type {(title: string, list: News['notices']) => ReturnType<typeof panel>} */
  const listPanel = (title, { items, next }) =>
    panel(
      title,
      feed(
        items.map((event) => ({ ...event, summary: wording(event, standings.value ?? {}) })),
        wasUnread,
      ),
      moreButton(liveNews, next),
    );

  return () =>
    loaded(liveNews, (news) => {
      keepUp(news);
      const { notices, results } = news;
      return [
        (notices.items.length > 0 || notices.next) && listPanel('News', notices),
        listPanel('Lately ended', results),
      ];
    });
}
