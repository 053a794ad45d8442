// A battle in a list.

/** @import { Battle, Ref } from '../../api/types.js' */
import { secondsUntil } from '../../api/clock.js';
import { emblemOfRef } from '../../art/emblem.js';
import { CLOCK_SECONDS } from '../../game/team-battle.js';
import { cachedCombatant } from '../../state/combatant-cache.js';
import { awaitsMe } from '../../state/roster.js';
import { h } from '../../ui/dom.js';
import { ago, timeLeft } from '../../ui/format.js';
import { ownerName } from '../combatants/card.js';
import { linkButton, nameLink } from '../common/layout.js';

/**
 * A side's name. If both sides have the same name, adds the owner or the role.
 * @param {Battle} battle
 * @param {Ref} side
 */
export function sideName({ kind, challenger, opponent }, side) {
  if (challenger.name !== opponent.name) return side.name;
  const [first, second] = [challenger, opponent].map((ref) => {
    const one = kind !== 'teams' && cachedCombatant(kind, ref);
    return one && !one.house && one.owner?.name;
  });
  const [owner, role] = side.id === challenger.id ? [first, 'challenger'] : [second, 'opponent'];
  return owner && first !== second ? `${owner}’s ${side.name}` : `${side.name} (the ${role})`;
}

/**
 * The battle's status, in a few words.
 * @param {Battle} battle
 */
export function battleStatus(battle) {
  const { status, opponent, to_move, winner, ending } = battle;
  if (status === 'pending') return `Waiting for ${sideName(battle, opponent)} to answer`;
  if (to_move) return `${sideName(battle, to_move)} to move`;
  if (status === 'active') return `Turn ${battle.turns_played + 1}`;
  if (ending === 'caught' || ending === 'fled') return ending === 'caught' ? 'Caught' : 'Fled';
  if (status === 'cancelled' && battle.match_id) return 'Cancelled';
  if (status !== 'finished') return `The proposal ${status === 'expired' ? '' : 'was '}${status}`;
  if (!winner) return 'A draw';
  const how = ending === 'forfeit' ? ' by forfeit' : ending === 'timeout' ? ' on time' : '';
  return `${sideName(battle, winner)} wins${how}`;
}

/**
 * @param {Battle} battle
 * @param {Ref} ref
 */
function sideLink(battle, ref) {
  const { kind } = battle;
  if (kind === 'teams') {
    // The house's side is not a team that can be looked up. Nor is a copy, which the server plays.
    const isPlayed = !battle[ref === battle.challenger ? 'challenger_auto' : 'opponent_auto'];
    const isTeam = battle.match_id ? isPlayed : battle.rated !== false || ref === battle.challenger;
    return isTeam ? nameLink(`/teams/${ref.id}`, ref.name) : h('b', h('bdi', ref.name));
  }
  const one = cachedCombatant(kind, ref);
  // A wild creature or a house fighter's copy is deleted when its battle ends, so it gets no link.
  const name = one && !one.house ? nameLink(`/${kind}/${ref.id}`, ref.name) : h('b', h('bdi', ref.name));
  return [one && kind === 'creatures' && [ownerName(one), ' '], name];
}

/** @param {Battle} battle */
export function battleRow(battle) {
  const { id, kind, status, challenger, opponent, created_at, ended_at, expires_at } = battle;
  const href = `#/battles/${id}`;
  return h(
    'li.row',
    { key: id },
    h('div.pair', emblemOfRef(kind, challenger), emblemOfRef(kind, opponent)),
    h(
      'div.telling',
      sideLink(battle, challenger),
      ' against ',
      sideLink(battle, opponent),
      h(
        'small',
        battle.deal && `Deal ${battle.deal} · `,
        battleStatus(battle),
        ' · ',
        expires_at && (status === 'pending' || secondsUntil(expires_at) <= CLOCK_SECONDS)
          ? `${timeLeft(expires_at)} left`
          : ago(ended_at ?? created_at),
      ),
    ),
    awaitsMe(battle)
      ? linkButton(href, status === 'pending' ? 'Answer' : 'Your turn', 'primary')
      : linkButton(href, status === 'finished' ? 'Replay' : 'Watch'),
  );
}
