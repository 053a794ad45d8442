// A battle in a list.

/** @import { Battle } from '../api/types.js' */
import { emblemOfRef } from '../art/emblem.js';
import { awaitsMe } from '../state/roster.js';
import { h } from '../ui/dom.js';
import { ago, timeLeft } from '../ui/format.js';
import { linkButton, nameLink } from './layout.js';

/**
 * Where the battle stands, in a few words.
 * @param {Battle} battle
 */
export function standing({ status, opponent, to_move, winner, ending }) {
  if (status === 'pending') return `Waiting for ${opponent.name} to answer`;
  if (to_move) return `${to_move.name} to move`;
  if (status !== 'finished') return `The proposal ${status === 'expired' ? '' : 'was '}${status}`;
  if (!winner) return 'A draw';
  return `${winner.name} wins${ending === 'forfeit' ? ' by forfeit' : ending === 'timeout' ? ' on time' : ''}`;
}

/** @param {Battle} battle */
export function battleRow(battle) {
  const { id, kind, status, challenger, opponent, created_at, expires_at } = battle;
  const href = `#/battles/${id}`;
  return h(
    'li.row',
    { key: id },
    h('div.pair', emblemOfRef(kind, challenger), emblemOfRef(kind, opponent)),
    h(
      'div.telling',
      nameLink(`/${kind}/${challenger.id}`, challenger.name),
      ' against ',
      nameLink(`/${kind}/${opponent.id}`, opponent.name),
      h('small', standing(battle), ' · ', expires_at ? `${timeLeft(expires_at)} left` : ago(created_at)),
    ),
    awaitsMe(battle)
      ? linkButton(href, status === 'pending' ? 'Answer' : 'Your turn', 'primary')
      : linkButton(href, 'Watch'),
  );
}
