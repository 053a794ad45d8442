// A list of events, each linked to its subject.

/** @import { WorldEvent } from '../../api/types.js' */
/** @import { EventHistory } from '../../state/event-history.js' */
import { emblem } from '../../art/emblem.js';
import { icon } from '../../art/icon.js';
import { nameOf, pathOf } from '../../game/labels.js';
import { h } from '../../ui/dom.js';
import { ago, inLocalTime } from '../../ui/format.js';
import { ownerName } from '../combatants/card.js';
import { empty, loaded, moreButton } from './layout.js';

const NOTABLE = ['creature.evolved', 'tournament.finished'];

/** @param {WorldEvent} event */
function iconNameOf({ type, data }) {
  if (type === 'tournament.finished') return 'trophy';
  return data.match || type.startsWith('battle.') ? 'battle' : 'banner';
}

/** @param {WorldEvent} event */
function mainCombatant({ type, data }) {
  // Its sides are teams.
  if (type === 'battle.turn') return undefined;
  const winner = [data.challenger, data.opponent].find((one) => one && one.id === data.fight?.winner.id);
  return winner ?? data.attacker ?? data.fighter ?? data.creature ?? data.challenger;
}

/** @param {WorldEvent} event */
function pathTo(event) {
  const {
    fight,
    battle,
    battle_id,
    team,
    player,
    person,
    match,
    tournament = match?.tournament,
  } = event.data;
  const one = mainCombatant(event);
  if (tournament) return event.type === 'tournament.deleted' ? null : `/tournaments/${tournament.id}`;
  if (fight) return `/fights/${fight.id}`;
  if (battle) return `/battles/${battle.id}`;
  if (event.type === 'battle.turn') return `/battles/${battle_id}`;
  if (team) return `/teams/${team.id}`;
  if (one) return pathOf(one);
  if (person) return `/people/${person.id}`;
  return player && `/players/${player.id}`;
}

/**
 * Names the owners when a summary such as "Wicklet hit Wicklet" is ambiguous.
 * @param {WorldEvent} event
 */
function whose({ data: { attacker, target } }) {
  if (!attacker || !target || nameOf(attacker) !== nameOf(target)) return null;
  return h('small', ownerName(attacker), ' against ', ownerName(target));
}

/**
 * @param {WorldEvent[]} events
 * @param {(event: WorldEvent) => boolean} [isNew]
 */
export function feed(events, isNew) {
  if (events.length === 0) return empty('Nothing has happened yet.');
  const lines = events.map((event) => {
    const [one, path, summary] = [mainCombatant(event), pathTo(event), inLocalTime(event.summary)];
    return h(
      'li',
      { key: event.seq, class: NOTABLE.includes(event.type) && 'notable' },
      one ? emblem(one) : icon(iconNameOf(event)),
      path ? h('a', { href: `#${path}` }, summary, whose(event)) : h('span', summary),
      isNew?.(event) ? h('span', h('span.tag.amber', 'New'), ' ', ago(event.at)) : ago(event.at),
    );
  });
  return h('ol.feed', lines);
}

/** @param {EventHistory} eventHistory */
export function historyFeed(eventHistory) {
  return loaded(eventHistory.past, () => [
    feed(eventHistory.events),
    moreButton(eventHistory, eventHistory.hasOlder),
  ]);
}
