// One battle, to play or to watch.

/** @import { Ref, WorldEvent } from '../api/types.js' */
/** @import { BattleRecord } from '../state/bout.js' */
/** @import { Opener } from '../ui/router.js' */
import { beast } from '../art/beast.js';
import { emblem, emblemOfRef, framed } from '../art/emblem.js';
import { icon } from '../art/icon.js';
import { nameOf } from '../game/words.js';
import { arena, corner, matchUp } from '../parts/arena.js';
import { proposalOrders, turnOrders } from '../parts/battle-orders.js';
import { standing } from '../parts/battle-row.js';
import { natureTags, ownerLine } from '../parts/card.js';
import { celebrateEvolution } from '../parts/evolution.js';
import { exploreButton } from '../parts/exploring.js';
import { feed } from '../parts/feed.js';
import { found, linkButton, panel, plainButton } from '../parts/layout.js';
import { hitPoints } from '../parts/meter.js';
import { spoils } from '../parts/spoils.js';
import { Bout } from '../state/bout.js';
import { isMine } from '../state/roster.js';
import { h } from '../ui/dom.js';
import { timeLeft } from '../ui/format.js';

/** @type {Opener} */
export function battlePage({ id, leaving }) {
  /** @type {WorldEvent | undefined} The last blow that landed before the player's eyes. */
  let blow;
  const bout = new Bout(leaving, id, (event) => {
    if (event.data.target) blow = event;
    celebrateEvolution(event);
  });
  const replay = () => {
    blow = undefined;
    bout.replay();
  };
  const title = () => {
    const battle = bout.record.value?.battle;
    return battle ? `${battle.challenger.name} against ${battle.opponent.name}` : 'Battle';
  };
  return {
    title,
    draw: () =>
      found(bout.record, (record) => [
        h('h1.unseen', title()),
        field(bout, record, blow),
        orders(bout, record, replay),
        spoils(bout.told),
        // For those who cannot see the blows land.
        h('p.unseen', { role: 'status' }, blow?.summary),
        panel('Blow by blow', feed(bout.told.toReversed())),
      ]),
  };
}

/**
 * @param {Bout} bout
 * @param {BattleRecord} record
 * @param {WorldEvent | undefined} beat
 */
function field(bout, { battle, sides }, beat) {
  const refs = [battle.challenger, battle.opponent];
  const auto = [battle.challenger_auto, battle.opponent_auto];
  const shown = refs.map(({ id }, index) => bout.asItStood(id, battle.ended_at ? null : sides[index]));
  /** @param {Ref} ref */
  const unpictured = (ref) =>
    battle.kind === 'creatures' ? framed(beast(ref.id, null)) : emblemOfRef('fighters', ref);
  /** @param {string} id */
  const standingOf = (id) => {
    if (bout.behind) return false;
    if (battle.winner) return battle.winner.id === id ? 'victor' : 'vanquished';
    return battle.to_move?.id === id && 'to-move';
  };
  const corners = refs.map(({ id, name }, index) => {
    const [one, other] = [shown[index], shown[1 - index]];
    const ref = { id, name: one ? nameOf(one) : name };
    const owned = one ?? sides[index];
    return corner(
      {
        path: sides[index] && `/${battle.kind}/${id}`,
        ref,
        picture: one ? emblem(one) : unpictured(ref),
        standing: standingOf(id),
        beat,
      },
      owned && h('p.hint', ownerLine(owned)),
      one && [h('p.tags', natureTags(one), auto[index] && h('span.tag', 'Auto')), hitPoints(one)],
      one && other && matchUp(one, other),
    );
  });
  const words = bout.behind
    ? 'Blows are landing…'
    : [isMine(battle.to_move) && 'Your turn: ', standing(battle)];
  const clock = !bout.behind && battle.expires_at;
  return arena(h('p', { role: 'status' }, words), corners, [
    icon('battle'),
    clock && h('span.clock', { role: 'timer', 'aria-label': 'Time left' }, timeLeft(clock)),
  ]);
}

/**
 * @param {Bout} bout
 * @param {BattleRecord} record
 * @param {() => void} replay
 */
function orders(bout, { battle, sides, prospects }, replay) {
  const present = sides.filter((side) => side !== null);
  if (present.length === 2 && battle.status === 'pending')
    return proposalOrders(battle, present, prospects.battles[0]);
  if (present.length === 2 && battle.status === 'active') return turnOrders(battle, present, bout.behind);
  const explore = exploreButton(present.find(isMine), 'Explore again');
  return h(
    'div.orders.actions',
    explore,
    linkButton(`#/${battle.kind}`, 'Find another rival', explore ? undefined : 'primary'),
    battle.status === 'finished' &&
      bout.hasBlows &&
      (bout.behind ? plainButton('Skip to the end', () => bout.skip()) : plainButton('Replay', replay)),
  );
}
