// Rows for pending challenges, with buttons to accept, decline or withdraw.

/** @import { Challenge, Outcome } from '../../api/types.js' */
/** @import { Action } from '../../ui/action.js' */
/** @import { Child } from '../../ui/dom.js' */
import { write } from '../../api/client.js';
import { emblemOfRef } from '../../art/emblem.js';
import { skillName } from '../../game/labels.js';
import { withNouns } from '../../game/nouns.js';
import { whyItWaits, whyNot } from '../../state/actions.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { ago, timeLeft } from '../../ui/format.js';
import { navigate } from '../../ui/router.js';
import { nameLink } from '../common/layout.js';

/**
 * Issues or answers a challenge, and navigates to the fight if one took place.
 * @param {string} path
 * @param {object} [body]
 */
export async function postChallenge(path, body) {
  /** @type {Outcome} */
  const { fight } = await write('POST', path, body);
  if (fight) navigate(`/fights/${fight.id}`);
  return fight;
}

/**
 * @param {Challenge} challenge
 * @param {{answer: boolean, withdraw: boolean, standIn?: boolean}} may
 * @param {Child} [stakes] Of accepting it.
 */
export function challengeRow(challenge, may, stakes) {
  const { id, challenger, opponent, skill, blocked_by, created_at, expires_at } = challenge;
  /**
   * @param {'accept' | 'decline' | 'withdraw'} verb
   * @param {Partial<Action>} [more]
   */
  const button = (verb, more) =>
    actionButton({
      name: `${verb}-${id}`,
      label: verb[0].toUpperCase() + verb.slice(1),
      whyNot: whyNot(id, verb),
      run: () => postChallenge(`/challenges/${id}/${verb}`),
      ...more,
    });
  return h(
    'li.row',
    { key: id },
    h('div.pair', emblemOfRef('fighters', challenger), emblemOfRef('fighters', opponent)),
    h(
      'div.telling',
      nameLink(`/fighters/${challenger.id}`, challenger.name),
      ' challenges ',
      nameLink(`/fighters/${opponent.id}`, opponent.name),
      h(
        'small',
        skillName(skill),
        ' · ',
        ago(created_at),
        expires_at && ` · expires in ${timeLeft(expires_at)}`,
      ),
      !may.answer &&
        !may.standIn &&
        blocked_by &&
        h('small', `It cannot be accepted yet. ${whyItWaits(blocked_by)}`),
    ),
    h(
      'div.actions',
      may.answer && [button('accept', { tone: 'primary', hint: stakes }), button('decline')],
      may.standIn &&
        button('accept', {
          label: 'Accept for them',
          hint: withNouns('Anybody may answer for a guest’s {fighter}.'),
          tone: 'primary',
        }),
      may.withdraw && button('withdraw'),
    ),
  );
}
