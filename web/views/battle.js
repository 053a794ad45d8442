// One battle, to play or to watch. This file shows a duel, and hands a team battle to its own view.

/** @import { Battle, Combatant, Ref, WorldEvent } from '../api/types.js' */
/** @import { BattleRecord } from '../state/battle-playback.js' */
/** @import { View, ViewFactory } from '../ui/router.js' */
import { read } from '../api/client.js';
import { secondsUntil } from '../api/clock.js';
import { creaturePortrait } from '../art/creature.js';
import { emblem, emblemOfRef, emblemFrame } from '../art/emblem.js';
import { icon } from '../art/icon.js';
import { isCreature, kindName, nameOf } from '../game/labels.js';
import { CLOCK_SECONDS } from '../game/team-battle.js';
import { arena, arenaSide, matchUp } from '../parts/combat/arena.js';
import { proposalButtons, turnButtons } from '../parts/combat/battle-buttons.js';
import { battleStatus } from '../parts/combat/battle-row.js';
import { exploreButton } from '../parts/combat/explore-button.js';
import { rewards } from '../parts/combat/rewards.js';
import { battleStakes } from '../parts/combat/stakes.js';
import { kindTags, ownerLine } from '../parts/combatants/card.js';
import { showEvolution } from '../parts/combatants/evolution-dialog.js';
import { feed } from '../parts/common/feed.js';
import { loadedOrNotFound, linkButton, panel, plainButton } from '../parts/common/layout.js';
import { hitPoints } from '../parts/common/meter.js';
import { BattlePlayback } from '../state/battle-playback.js';
import { hasSpecies } from '../state/catalog.js';
import { Live } from '../state/live.js';
import { isMine } from '../state/roster.js';
import { session } from '../state/session.js';
import { unreadNow } from '../state/unread.js';
import { h } from '../ui/dom.js';
import { timeLeft } from '../ui/format.js';
import { teamBattlePage } from './team-battle.js';

const JUST_NOW_SECONDS = 10;

/** @type {ViewFactory} */
export function battlePage(visit) {
  if (!hasSpecies()) return duelPage(visit);
  /** @type {View | undefined} */
  let view;
  const open = async () => {
    if (view) return view;
    /** @type {Battle} */
    const { kind } = await read(`/battles/${visit.id}`);
    // A view that starts after its signal was aborted would never stop.
    if (visit.signal.aborted) return null;
    return (view ??= kind === 'teams' ? teamBattlePage(visit) : duelPage(visit));
  };
  const opened = new Live(visit.signal, open, () => false);
  return {
    title: () => view?.title() ?? 'Battle',
    draw: () => loadedOrNotFound(opened, (shown) => shown?.draw()),
  };
}

/** @type {ViewFactory} */
function duelPage({ id, signal }) {
  /** The number of the last attack that was played back in this view. */
  let blowSeq = 0;
  const blow = () => playback.shownEvents.find(({ seq }) => seq === blowSeq);
  /** @param {WorldEvent} event */
  const onShow = (event) => {
    if (event.data.target) blowSeq = event.seq;
    showEvolution(event);
  };
  // A battle that the server plays is over before its view opens, so its evolution is shown late.
  const wasUnread = unreadNow();
  /** @param {WorldEvent} event */
  const wasMissed = (event) => {
    const { creature } = event.data;
    const isOwn = creature && (creature.owner ? creature.owner.id === session.player?.id : isMine(creature));
    return isOwn && (wasUnread(event) || secondsUntil(event.at) > -JUST_NOW_SECONDS);
  };
  const playback = new BattlePlayback(signal, id, onShow, (earlier) =>
    earlier.filter(wasMissed).forEach(showEvolution),
  );
  const replay = () => {
    blowSeq = 0;
    playback.replay();
  };
  const title = () => {
    const battle = (playback.behind && playback.opening) || playback.record.value?.battle;
    return battle ? `${battle.challenger.name} against ${battle.opponent.name}` : 'Battle';
  };
  return {
    title,
    draw: () =>
      loadedOrNotFound(playback.record, (record) => [
        h('h1.unseen', title()),
        h('div.duel', { class: record.battle.status }, battleArena(playback, record, blow())),
        battleButtons(playback, record, replay),
        rewards(playback.shownEvents),
        // For screen readers.
        h('p.unseen', { role: 'status' }, blow()?.summary),
        panel('Blow by blow', feed(playback.shownEvents.toReversed())),
      ]),
  };
}

/**
 * @param {BattlePlayback} playback
 * @param {BattleRecord} record
 * @param {WorldEvent | undefined} shownEvent
 */
function battleArena(playback, { battle, sides }, shownEvent) {
  const named = playback.opening ?? battle;
  const refs = [named.challenger, named.opponent];
  const auto = [battle.challenger_auto, battle.opponent_auto];
  const shown = refs.map(({ id }, index) => playback.sideAsShown(id, battle.ended_at ? null : sides[index]));
  /** @param {Ref} ref */
  const unpictured = (ref) =>
    battle.kind === 'creatures' ? emblemFrame(creaturePortrait(ref.id, null)) : emblemOfRef('fighters', ref);
  /** @param {string} id */
  const standingOf = (id) => {
    if (playback.behind) return false;
    if (battle.winner) return battle.winner.id === id ? 'victor' : 'vanquished';
    return battle.to_move?.id === id && 'to-move';
  };
  const corners = refs.map(({ id, name }, index) => {
    const [one, other] = [shown[index], shown[1 - index]];
    const ref = { id, name: one ? nameOf(one) : name };
    const owned = one ?? sides[index];
    return arenaSide(
      {
        path: sides[index] && `/${battle.kind}/${id}`,
        ref,
        picture: one ? emblem(one) : unpictured(ref),
        standing: standingOf(id),
        shownEvent,
      },
      owned && h('p.hint', ownerLine(owned)),
      one && [h('p.tags', kindTags(one), auto[index] && h('span.tag', 'Auto')), hitPoints(one)],
      one && other && matchUp(one, other),
      !one && withoutFigures(playback, battle, id, sides[index]),
    );
  });
  const words = playback.behind
    ? 'Blows are landing…'
    : [isMine(battle.to_move) && 'Your turn: ', battleStatus(battle)];
  const { expires_at } = battle;
  const clock = !playback.behind && expires_at && secondsUntil(expires_at) <= CLOCK_SECONDS && expires_at;
  return arena(h('p', { role: 'status' }, words), corners, [
    icon('battle'),
    clock && h('span.clock', { role: 'timer', 'aria-label': 'Time left' }, timeLeft(clock)),
  ]);
}

/**
 * A side's part in a battle whose events do not give its figures. Today's figures would be wrong for that day.
 * @param {BattlePlayback} playback
 * @param {Battle} battle
 * @param {string} id
 * @param {Combatant | null} today
 */
function withoutFigures(playback, { status, challenger, winner, ending }, id, today) {
  const part = () => {
    if (playback.behind) return 'At full strength';
    if (!winner && id === challenger.id) return 'Proposed this battle';
    if (!winner) return status === 'declined' ? 'Declined it' : 'Did not answer';
    if (winner.id === id) return 'Won without a blow';
    return ending === 'timeout' ? 'Ran out of time before any blow' : 'Gave up before any blow';
  };
  return [
    today && !isCreature(today) && h('p.tags', h('span.tag', kindName(today.kind))),
    h('p.match-up', part()),
  ];
}

/**
 * @param {BattlePlayback} playback
 * @param {BattleRecord} record
 * @param {() => void} replay
 */
function battleButtons(playback, { battle, sides, prospects }, replay) {
  const present = sides.filter((side) => side !== null);
  if (present.length === 2 && battle.status === 'pending')
    return proposalButtons(battle, present, battleStakes(present[1], prospects.battles[0]));
  if (present.length === 2 && battle.status === 'active')
    return turnButtons(battle, present, playback.behind);
  const explore = exploreButton(present.find(isMine), 'Explore again');
  return h(
    'div.orders.actions',
    explore,
    linkButton(`#/${battle.kind}`, 'Find another rival', explore ? undefined : 'primary'),
    battle.status === 'finished' &&
      playback.hasBlows &&
      (playback.behind
        ? plainButton('Skip to the end', () => playback.skip())
        : plainButton('Replay', replay)),
  );
}
