// Setting one of the player's own against a rival. Whom they chose, and with what, carries from view to view.

/** @import { Battle, Combatant, Skill } from '../api/types.js' */
import { write } from '../api/client.js';
import { icon } from '../art/icon.js';
import { whyNotAmbush, whyNotChallenge } from '../game/obstacles.js';
import { SKILLS, isCreature, keysOf, nameOf } from '../game/words.js';
import { liveRoster, roster } from '../state/roster.js';
import { world } from '../state/world.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { choice } from '../ui/form.js';
import { go } from '../ui/router.js';
import { redraw } from '../ui/screen.js';
import { linkButton, loaded, panel } from './layout.js';
import { blowButtons } from './moves.js';
import { settle } from './requests.js';

/** @typedef {'fighters' | 'creatures'} Sort */

export const chosen = {
  fighters: '',
  creatures: '',
  skill: /** @type {Skill} */ ('broadsword'),
  auto: false,
};

/**
 * @param {Sort} sort
 * @param {string} [rival]
 * @returns {Combatant[]}
 */
const candidates = (sort, rival) => roster()[sort].filter(({ id }) => id !== rival);

/**
 * @param {Sort} sort
 * @param {string} [rival]
 */
export function champion(sort, rival) {
  const mine = candidates(sort, rival);
  return mine.find(({ id }) => id === chosen[sort]) ?? mine.at(-1);
}

/**
 * @param {Sort} sort
 * @param {string} [rival]
 * @param {() => void} [onChange]
 */
export function championPicker(sort, rival, onChange) {
  const noun = sort === 'fighters' ? 'fighter' : 'creature';
  const current = champion(sort, rival);
  if (!current) {
    return loaded(liveRoster, () => [
      h('p', `You need a ${noun} of your own first.`),
      h('p', linkButton(`#/${sort}/new`, `Create a ${noun}`, 'primary')),
    ]);
  }
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    chosen[sort] = target.value;
    onChange?.();
    redraw();
  };
  const options = candidates(sort, rival).map((one) =>
    h('option', { key: one.id, value: one.id }, nameOf(one)),
  );
  return h(
    'div.picker',
    h(
      'div.field',
      h('label', { for: 'champion' }, `Your ${noun}`),
      h('select', { id: 'champion', value: current.id, onchange }, options),
    ),
    sort === 'fighters' &&
      choice(
        'Skill to fight with',
        keysOf(SKILLS).map((skill) => [skill, [icon(skill), SKILLS[skill]]]),
        chosen.skill,
        (skill) => (chosen.skill = skill),
      ),
    h(
      'label.check',
      h('input', { type: 'checkbox', checked: chosen.auto, onchange: () => (chosen.auto = !chosen.auto) }),
      'In a battle, let the server play my turns',
    ),
  );
}

/**
 * @param {Combatant} mine
 * @param {Combatant} rival
 */
export function contestButtons(mine, rival) {
  const challenge = async () => {
    const fight = await settle(`/fighters/${mine.id}/challenges`, {
      opponent: rival.id,
      skill: chosen.skill,
    });
    if (!fight) go('/inbox');
  };
  const propose = async () => {
    /** @type {Battle} */
    const battle = await write('POST', '/battles', {
      challenger: mine.id,
      opponent: rival.id,
      auto: chosen.auto,
    });
    go(`/battles/${battle.id}`);
  };
  return [
    !isCreature(mine) &&
      !isCreature(rival) &&
      actionButton({
        name: `challenge-${rival.id}`,
        label: 'Challenge',
        tone: 'primary',
        whyNot: whyNotChallenge(mine, rival),
        deed: challenge,
      }),
    actionButton({
      name: `propose-${rival.id}`,
      label: 'Propose a battle',
      tone: isCreature(mine) ? 'primary' : undefined,
      deed: propose,
    }),
  ];
}

/**
 * For the rival's own page. Left out where it is the only one of its sort that the player has.
 * @param {Combatant} rival
 */
export function contestPanel(rival) {
  const sort = isCreature(rival) ? 'creatures' : 'fighters';
  const mine = champion(sort, rival.id);
  if (!mine && roster()[sort].length > 0) return null;
  const ambush =
    mine &&
    !world.rules.battles.required &&
    blowButtons(mine, rival.id, { whyNot: whyNotAmbush([mine, rival]) });
  return panel(
    'Take them on',
    championPicker(sort, rival.id),
    mine && h('div.actions', contestButtons(mine, rival), ambush),
  );
}
