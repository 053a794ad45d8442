// One battle, to play or to watch. This file shows a duel, and hands a team battle to its own view.

/** @import { Battle, Ref, WorldEvent } from '../api/types.js' */
/** @import { BattleRecord } from '../state/battle-playback.js' */
/** @import { View, ViewFactory } from '../ui/router.js' */
import { read } from '../api/client.js';
import { creaturePortrait } from '../art/creature.js';
import { emblem, emblemOfRef, emblemFrame } from '../art/emblem.js';
import { icon } from '../art/icon.js';
import { nameOf } from '../game/labels.js';
import { arena, arenaSide, matchUp } from '../parts/combat/arena.js';
import { proposalButtons, turnButtons } from '../parts/combat/battle-buttons.js';
import { battleStatus } from '../parts/combat/battle-row.js';
import { exploreButton } from '../parts/combat/explore-button.js';
import { rewards } from '../parts/combat/rewards.js';
import { kindTags, ownerLine } from '../parts/combatants/card.js';
import { showEvolution } from '../parts/combatants/evolution-dialog.js';
import { feed } from '../parts/common/feed.js';
import { loadedOrNotFound, linkButton, panel, plainButton } from '../parts/common/layout.js';
import { hitPoints } from '../parts/common/meter.js';
import { BattlePlayback } from '../state/battle-playback.js';
import { hasSpecies } from '../state/catalog.js';
import { Live } from '../state/live.js';
import { isMine } from '../state/roster.js';
import { h } from '../ui/dom.js';
import { timeLeft } from '../ui/format.js';
import { teamBattlePage } from './team-battle.js';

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
  /** @type {WorldEvent | undefined} The last attack that was played back in this view. */
  let blow;
  const playback = new BattlePlayback(signal, id, (event) => {
    if (event.data.target) blow = event;
    showEvolution(event);
  });
  const replay = () => {
    blow = undefined;
    playback.replay();
  };
  const title = () => {
    const battle = playback.record.value?.battle;
    return battle ? `${battle.challenger.name} against ${battle.opponent.name}` : 'Battle';
  };
  return {
    title,
    draw: () =>
      loadedOrNotFound(playback.record, (record) => [
        h('h1.unseen', title()),
        battleArena(playback, record, blow),
        battleButtons(playback, record, replay),
        rewards(playback.shownEvents),
        // For screen readers.
        h('p.unseen', { role: 'status' }, blow?.summary),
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
  const refs = [battle.challenger, battle.opponent];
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
    );
  });
  const words = playback.behind
    ? 'Blows are landing…'
    : [isMine(battle.to_move) && 'Your turn: ', battleStatus(battle)];
  const clock = !playback.behind && battle.expires_at;
  return arena(h('p', { role: 'status' }, words), corners, [
    icon('battle'),
    clock && h('span.clock', { role: 'timer', 'aria-label': 'Time left' }, timeLeft(clock)),
  ]);
}

/**
 * @param {BattlePlayback} playback
 * @param {BattleRecord} record
 * @param {() => void} replay
 */
function battleButtons(playback, { battle, sides, prospects }, replay) {
  const present = sides.filter((side) => side !== null);
  if (present.length === 2 && battle.status === 'pending')
    return proposalButtons(battle, present, prospects.battles[0]);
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
