// The first screen's panels for the ladder and the cup that the server itself (the house) hosts.

/** @import { Ref } from '../../api/types.js' */
/** @import { Child } from '../../ui/dom.js' */
import { gather, read } from '../../api/client.js';
import { countOf } from '../../game/nouns.js';
import { selectedCombatant } from '../../state/choices.js';
import { Live } from '../../state/live.js';
import { liveRoster } from '../../state/roster.js';
import { world } from '../../state/world.js';
import { h } from '../../ui/dom.js';
import { formatNumber, timeLeft } from '../../ui/format.js';
import { empty, linkButton, nameLink, panel } from '../common/layout.js';
import { BOARD_PAUSE_MS, rankTable } from '../common/leaderboard-table.js';

/** @typedef {{rank: number, entrant: Ref, owner: Ref | null, points: number, matches_left: number | null}} LadderEntry */

const LEADERS = 5;

/** @param {Record<string, string>} query */
async function newest(query) {
  return (await gather('/tournaments', { house: 'true', kind: 'fighters', ...query }, 1)).items[0];
}

/**
 * @param {Record<string, string>} query
 * @param {string} id
 * @returns {Promise<string | undefined>} The selected fighter's id, if it has entered tournament `id`.
 */
async function entered(query, id) {
  const entrant = selectedCombatant('fighters')?.id;
  return entrant && (await newest({ ...query, entrant }))?.id === id ? entrant : undefined;
}

async function readLadder() {
  const query = { format: 'ladder', status: 'running' };
  const ladder = world.rules.house.ladder !== 'none' && (await newest(query));
  if (!ladder) return null;
  const path = `/tournaments/${ladder.id}`;
  const [{ items }, entrant] = await Promise.all([
    gather(`${path}/standings`, {}, LEADERS),
    entered(query, ladder.id),
  ]);
  /** @type {LadderEntry | undefined} */
  const mine = entrant && (await read(`${path}/entries/${entrant}`));
  return { ladder, leaders: /** @type {LadderEntry[]} */ (items), mine };
}

async function readCup() {
  if (world.rules.house.cup === 'none') return null;
  const format = 'knockout';
  const [cup, last] = await Promise.all([newest({ format }), newest({ format, status: 'finished' })]);
  return cup ? { cup, holder: last?.winners[0], isIn: Boolean(await entered({ format }, cup.id)) } : null;
}

/** @param {number[]} prizes */
const prizeLine = (prizes) => prizes.length > 0 && ` First prize: ${countOf(prizes[0], 'wealth')}.`;

/** @param {NonNullable<Awaited<ReturnType<typeof readLadder>>>} record */
function ladderPanel({ ladder, leaders, mine }) {
  const rows = leaders.map(({ rank, entrant, owner, points }) => ({
    rank,
    ...entrant,
    owner,
    score: points,
  }));
  const onward = mine?.matches_left ? 'Play a ladder match' : 'See the ladder';
  const label = mine ? onward : 'Join the ladder';
  return panel(
    'The ladder',
    h('p', 'Your rival is drawn by lot. Study their record, then name the skill. Each win is a point.'),
    rows.length > 0
      ? rankTable('fighters', 'Points', rows)
      : empty('Nobody has climbed it yet. The first win takes the lead.'),
    mine &&
      h(
        'p',
        h('b', `You are ranked ${formatNumber(mine.rank)}. `),
        `Matches left today: ${mine.matches_left}.`,
      ),
    h('p', linkButton(`#/tournaments/${ladder.id}`, label, 'primary')),
    h(
      'p.hint',
      ladder.ends_at && `The season ends in ${timeLeft(ladder.ends_at)}.`,
      prizeLine(ladder.prizes),
    ),
  );
}

/** @param {NonNullable<Awaited<ReturnType<typeof readCup>>>} record */
function cupPanel({ cup, holder, isIn }) {
  const open = cup.status === 'open';
  return panel(
    open ? 'The next cup' : 'The cup',
    h(
      'p.countdown',
      open ? [h('small', 'Starts in'), timeLeft(cup.starts_at)] : `Round ${cup.round} of ${cup.rounds}`,
    ),
    h('p', 'A knockout, played whether you are here or not.', prizeLine(cup.prizes)),
    h('p', isIn && h('b', 'You are in. '), `${countOf(cup.entries, 'fighter')} entered.`),
    h('p', linkButton(`#/tournaments/${cup.id}`, open && !isIn ? 'Enter the cup' : 'See the cup')),
    holder && h('p.hint', 'Last won by ', nameLink(`/fighters/${holder.id}`, holder.name), '.'),
  );
}

/** @param {AbortSignal} signal */
export function houseTournaments(signal) {
  const load = async () => {
    if (!liveRoster.value) await liveRoster.refresh();
    return Promise.all([readLadder(), readCup()]);
  };
  const live = new Live(
    signal,
    load,
    ({ type }) => /^(tournament|match)\.|\.(updated|deleted)$/.test(type),
    BOARD_PAUSE_MS,
  );
  /** @param {Child} aside Placed under the cup's panel, which is the shorter of the two. */
  return (aside) => {
    const [ladder, cup] = live.value ?? [];
    const rest = [cup && cupPanel(cup), aside];
    return ladder ? h('div.columns', ladderPanel(ladder), h('div.stack', rest)) : rest;
  };
}
