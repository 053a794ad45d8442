// The first screen's panels for the ladder and the cup that the server itself (the house) hosts.

/** @import { Tournament } from '../../api/types.js' */
/** @import { Kind, Ladder } from '../../state/house-contests.js' */
/** @import { Child } from '../../ui/dom.js' */
import { withNouns } from '../../game/nouns.js';
import { countEntries, progressText } from '../../game/tournament-labels.js';
import { prizeText } from '../../game/tournament-reasons.js';
import { newestOfTheHouse, readCup, readLadder } from '../../state/house-contests.js';
import { Live } from '../../state/live.js';
import { h } from '../../ui/dom.js';
import { formatNumber, timeLeft } from '../../ui/format.js';
import { empty, linkButton, panel } from '../common/layout.js';
import { BOARD_PAUSE_MS, rankTable } from '../common/leaderboard-table.js';
import { term } from '../common/term.js';
import { isFiller } from './entrants.js';

const LEADERS = 5;
const WORDS = {
  fighters: {
    ladder: 'The ladder',
    cup: 'cup',
    how: 'Your rival is drawn by lot. Study their record, then name the skill. Each win is a point.',
  },
  creatures: {
    ladder: 'The {creature} ladder',
    cup: '{creature} cup',
    how: 'Your rival is drawn by lot, and the battle is played at once. Each win is a point.',
  },
  teams: {
    ladder: 'The team ladder',
    cup: 'team cup',
    how: 'Your rival is drawn by lot, and the {house} plays their team. Each win is a point.',
  },
};

/** @param {Kind} kind */
async function readCupAndHolder(kind) {
  const record = await readCup(kind);
  const last = record && (await newestOfTheHouse({ kind, format: 'knockout', status: 'finished' }));
  return record && { ...record, last };
}

/** @param {Tournament} tournament */
function prizeLine(tournament) {
  const [first] = tournament.prizes;
  return first > 0 && [' First ', term('prize'), `: ${prizeText(tournament, first)}.`];
}

/**
 * @param {Kind} kind
 * @param {Ladder} record
 */
function ladderPanel(kind, { ladder, top, mine, hasLeft }) {
  // The house's entries only fill the draw, and never score.
  const leaders = top.filter((entry) => !entry.withdrawn && !isFiller(ladder, entry)).slice(0, LEADERS);
  const rows = leaders.map(({ rank, entrant, owner, points }) => ({
    rank,
    ...entrant,
    owner,
    score: points,
  }));
  const onward = mine?.matches_left ? 'Play a ladder match' : 'See the ladder';
  const label = mine ? onward : hasLeft ? 'Return to the ladder' : 'Join the ladder';
  const hasTie = new Set(leaders.map(({ points }) => points)).size < leaders.length;
  return panel(
    withNouns(WORDS[kind].ladder),
    h('p', withNouns(WORDS[kind].how)),
    rows.length > 0
      ? rankTable(kind, 'Points', rows)
      : empty('Nobody has climbed it yet. The first win takes the lead.'),
    hasTie && h('p.hint', 'The ', term('tie-break'), ' is fewer matches played.'),
    hasLeft && h('p', 'You have withdrawn, and hold no place until you return.'),
    mine &&
      h(
        'p',
        h('b', `You are ranked ${formatNumber(mine.rank)} with `, h('bdi', mine.entrant.name), '. '),
        `Matches left today: ${mine.matches_left}.`,
      ),
    h('p', linkButton(`#/tournaments/${ladder.id}`, label, 'primary')),
    h('p.hint', ladder.ends_at && `The season ends in ${timeLeft(ladder.ends_at)}.`, prizeLine(ladder)),
  );
}

/**
 * @param {Kind} kind
 * @param {NonNullable<Awaited<ReturnType<typeof readCupAndHolder>>>} record
 */
function cupPanel(kind, { cup, last, isIn }) {
  const open = cup.status === 'open';
  const holder = last?.winners[0];
  return panel(
    withNouns(`The ${open ? 'next ' : ''}${WORDS[kind].cup}`),
    h(
      'p.countdown',
      open && cup.starts_at
        ? [h('small', 'Starts in'), timeLeft(cup.starts_at)]
        : cup.status === 'running' && cup.round
          ? `Round ${cup.round} of ${cup.rounds}`
          : progressText(cup),
    ),
    h('p', 'A knockout, played whether you are here or not.', prizeLine(cup)),
    h('p', isIn && h('b', 'You are in. '), `${countEntries(cup)} entered.`),
    h('p', linkButton(`#/tournaments/${cup.id}`, open && !isIn ? 'Enter the cup' : 'See the cup')),
    holder &&
      h(
        'p.hint',
        'Last won by ',
        h('a.name', { href: `#/tournaments/${last.id}` }, h('bdi', holder.name)),
        '.',
      ),
  );
}

/**
 * @param {AbortSignal} signal
 * @param {Kind} kind
 */
export function houseTournaments(signal, kind) {
  const live = new Live(
    signal,
    () => Promise.all([readLadder(kind), readCupAndHolder(kind)]),
    ({ type }) => /^(tournament|match)\./.test(type),
    BOARD_PAUSE_MS,
  );
  /** @param {Child} [aside] Placed under the cup's panel, which is the shorter of the two. */
  return (aside) => {
    const [ladder, cup] = live.value ?? [];
    const rest = [cup && cupPanel(kind, cup), aside];
    if (!ladder) return rest;
    const first = ladderPanel(kind, ladder);
    return rest.some(Boolean) ? h('div.columns', { key: kind }, first, h('div.stack', rest)) : first;
  };
}
