// One tournament: its settings, the player's entry, and its results.

/** @import { Tournament } from '../../api/types.js' */
/** @import { TournamentData } from '../../state/tournament.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { timeIn } from '../../api/clock.js';
import { icon } from '../../art/icon.js';
import { withNouns } from '../../game/nouns.js';
import { FORMATS, hasEnded, ordinal, formatAndSize, progressText } from '../../game/tournament-labels.js';
import { prizeText } from '../../game/tournament-reasons.js';
import { linkButton, loadedOrNotFound, moreButton, nameLink, panel } from '../../parts/common/layout.js';
import { term } from '../../parts/common/term.js';
import { battlePanels } from '../../parts/tournaments/battles.js';
import { bracketPanel } from '../../parts/tournaments/bracket.js';
import { crossTablePanel } from '../../parts/tournaments/cross-table.js';
import { entrantEmblem, entrantName } from '../../parts/tournaments/entrants.js';
import { entryPanel } from '../../parts/tournaments/entry-panel.js';
import { keepFocusInPanel } from '../../parts/tournaments/focus.js';
import { hostPanel } from '../../parts/tournaments/host-panel.js';
import { matchList } from '../../parts/tournaments/matches.js';
import { winnerNames } from '../../parts/tournaments/row.js';
import { standingsPanel } from '../../parts/tournaments/standings.js';
import { LiveList } from '../../state/live-list.js';
import { about } from '../../state/live.js';
import { LATEST_MATCHES, hasCrossTable, readTournament } from '../../state/tournament.js';
import { h } from '../../ui/dom.js';
import { ago, duration, formatNumber, inLocalTime } from '../../ui/format.js';
import { redraw } from '../../ui/redraw.js';

const ROWS = 10;
const PAUSE_MS = 1500;
const HOURS = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

/** @type {ViewFactory} */
export function tournamentPage({ id, signal }) {
  let picked = '';
  /** @type {LiveList<TournamentData>} */
  const live = new LiveList(
    signal,
    ROWS,
    (pager) => readTournament(id, pager, picked),
    (event, { sequel }) =>
      about(id)(event) || (event.type.startsWith('tournament.') && about(sequel?.id)(event)),
    PAUSE_MS,
  );
  /** @param {string} entrant */
  const pick = (entrant) => {
    picked = entrant;
    live.refresh();
    redraw();
  };
  const [entry, bracket, host] = [
    entryPanel(signal, { picked: () => picked, pick }),
    bracketPanel(),
    hostPanel(signal),
  ];
  /** @type {ReturnType<typeof battlePanels> | undefined} Made once it is known to have battles. */
  let battles;

  /** @param {TournamentData} data */
  function draw(data) {
    const { tournament, standings, matches, own } = data;
    const { format, status } = tournament;
    keepFocusInPanel();
    if (tournament.live || (tournament.kind === 'teams' && format === 'ladder'))
      battles ??= battlePanels(signal, id);
    const table = standingsPanel(data, moreButton(live, standings.next));
    const acts = [entry(data), status === 'open' && host(data)].filter(Boolean);
    const rest = h(
      'div.stack',
      own && own.matches.length > 0 && panel('Your matches', matchList(data, own.matches, own.entry.entrant)),
      battles?.(),
      status !== 'open' && host(data),
      termsPanel(tournament),
      status !== 'open' &&
        format !== 'knockout' &&
        !hasCrossTable(tournament) &&
        !battles &&
        panel('Latest matches', matchList(data, matches.slice(0, LATEST_MATCHES))),
    );
    return [
      banner(data),
      data.sequel && sequelLink(data.sequel),
      format === 'knockout' && bracket(data),
      hasCrossTable(tournament) && crossTablePanel(data),
      acts.length > 0
        ? h('div.columns.taking-part', h('div.stack', acts), table, rest)
        : h('div.columns', table, rest),
    ];
  }

  return {
    title: () => live.value?.tournament.name ?? 'Tournament',
    draw: () => loadedOrNotFound(live, draw),
  };
}

/** @param {TournamentData} data */
function banner(data) {
  const { tournament } = data;
  const { name, format, host, house, winners, ended_at } = tournament;
  const hostName = house
    ? withNouns('the {house}')
    : host
      ? nameLink(`/players/${host.id}`, host.name)
      : 'a guest';
  const won = winners.length > 0;
  return h(
    'div.billing',
    h('span.crest', { class: won && 'won' }, icon(won ? 'trophy' : format)),
    h('div.titles', h('h1', name), h('p.lead', formatAndSize(tournament), ' · Hosted by ', hostName)),
    won
      ? h(
          'div.champion.who',
          winners.length === 1 && entrantEmblem(data, winners[0]),
          h(
            'p',
            h('small', winners.length > 1 ? 'First place is shared by ' : 'Won by '),
            winners.length > 1 ? winnerNames(tournament) : entrantName(data, winners[0]),
          ),
        )
      : h('p.stage', progressText(tournament), ended_at && h('small', ago(ended_at))),
  );
}

/** @param {Tournament} sequel */
function sequelLink(sequel) {
  const label = sequel.format === 'ladder' ? 'The next season' : 'The next one';
  return h(
    'div.actions.sequel',
    linkButton(`#/tournaments/${sequel.id}`, label, 'primary'),
    h('p.hint', h('bdi', sequel.name), ` · ${progressText(sequel)}`),
  );
}

/** The local time at which the server's day begins. */
const dayBreak = () => HOURS.format(new Date(`${timeIn(0).slice(0, 10)}T00:00:00Z`));

/** @param {Tournament} tournament */
function prizeTerms(tournament) {
  const { prizes, format, kind } = tournament;
  return [
    prizes.map(
      (prize, place) => prize > 0 && h('p', `${ordinal(place + 1)}: ${prizeText(tournament, prize)}`),
    ),
    h(
      'p.hint',
      'Those who tie split the ',
      term('prize', 'prizes'),
      ' of their places.',
      format === 'ladder' && ' A prize takes at least one win.',
      kind === 'teams' && ' A team’s own members share its prize.',
    ),
  ];
}

/** @param {Tournament} tournament */
function battleTerms({ format, turn_seconds }) {
  if (turn_seconds) return `Live, with ${duration(turn_seconds)} for each turn`;
  return format === 'ladder'
    ? 'You play yours, and the server plays your rival’s team'
    : 'Played by the server';
}

/** @param {Tournament} tournament */
function termsPanel(tournament) {
  const { format, prizes, repeat, round_seconds, matches_per_day, entries_per_player } = tournament;
  const { starts_at, ends_at, ended_at, cycles, deals, enter_everyone, house_fill } = tournament;
  const field = [
    ...(enter_everyone ? ['Every player is entered at the start.'] : []),
    ...(house_fill > 0 ? [withNouns(`The {house} fills it up to ${house_fill}.`)] : []),
  ];
  const end = hasEnded(tournament) ? ended_at : ends_at;
  const terms = {
    Prizes: prizes.some(Boolean) && prizeTerms(tournament),
    Start: tournament.status === 'open' && starts_at && inLocalTime(starts_at),
    End: end && inLocalTime(end),
    Rounds:
      format !== 'ladder' &&
      (round_seconds > 0
        ? `${duration(round_seconds)} apart`
        : tournament.live
          ? 'One straight after another'
          : 'All at once'),
    Meetings: cycles > 1 && `${cycles} for each pair`,
    Battles: tournament.kind === 'teams' && battleTerms(tournament),
    Deals: deals && `${deals} in a match. Each is played twice, with the dealt teams swapped.`,
    Field: field.length > 0 && field.map((line) => h('p', line)),
    Matches: format === 'ladder' && `${formatNumber(matches_per_day)} a day. A day begins at ${dayBreak()}`,
    Entries: entries_per_player > 0 ? `${formatNumber(entries_per_player)} for each player` : 'Any number',
    Repeats: repeat,
  };
  return panel(
    'Terms',
    h(
      'p',
      FORMATS[format].blurb,
      format === 'ladder' && ' Only the one who draws a match can score from it.',
    ),
    h(
      'dl.terms',
      Object.entries(terms).map(([name, value]) => value && [h('dt', name), h('dd', value)]),
    ),
  );
}
