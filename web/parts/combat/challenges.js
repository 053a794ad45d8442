// Rows for pending challenges, with buttons to accept, decline or withdraw.

/** @import { Challenge, Outcome } from '../../api/types.js' */
/** @import { Action } from '../../ui/action.js' */
import { write } from '../../api/client.js';
import { emblemOfRef } from '../../art/emblem.js';
import { whyNotAccept, whyNotWithdraw } from '../../game/disabled-reasons.js';
import { skillName } from '../../game/labels.js';
import { withNouns } from '../../game/nouns.js';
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
 */
export function challengeRow(challenge, may) {
  const { id, challenger, opponent, skill, created_at, expires_at } = challenge;
  /**
   * @param {string} label
   * @param {Partial<Action>} [more]
   */
  const button = (label, more) => {
    const verb = label.toLowerCase();
    return actionButton({
      name: `${verb}-${id}`,
      label,
      run: () => postChallenge(`/challenges/${id}/${verb}`),
      ...more,
    });
  };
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
    ),
    h(
      'div.actions',
      may.answer && [
        button('Accept', { whyNot: whyNotAccept(challenge), tone: 'primary' }),
        button('Decline'),
      ],
      may.standIn &&
        button('Accept', {
          label: 'Accept for them',
          hint: withNouns('Anybody may answer for a guest’s {fighter}.'),
          whyNot: whyNotAccept(challenge),
          tone: 'primary',
        }),
      may.withdraw && button('Withdraw', { whyNot: whyNotWithdraw(challenge) }),
    ),
  );
}
