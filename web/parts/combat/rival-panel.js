// Controls to select one of the player's combatants, and to challenge or battle a rival with it.

/** @import { Battle, Combatant } from '../../api/types.js' */
/** @import { Collection } from '../../state/choices.js' */
/** @import { Prospects } from '../../state/prospects.js' */
import { write } from '../../api/client.js';
import { skillIcon } from '../../art/icon.js';
import { whyNotMeet } from '../../game/disabled-reasons.js';
import { isCreature, nameOf, skillIds, skillName } from '../../game/labels.js';
import { withNouns } from '../../game/nouns.js';
import { battleStakes, fightStakes } from '../../game/stakes.js';
import { ownCombatants, selectedCombatant, choices, choose } from '../../state/choices.js';
import { Live, about } from '../../state/live.js';
import { refreshStaleProspects, prospectOf, readProspects } from '../../state/prospects.js';
import { liveRoster, roster } from '../../state/roster.js';
import { session } from '../../state/session.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { choice } from '../../ui/form.js';
import { navigate } from '../../ui/router.js';
import { linkButton, loaded, panel } from '../common/layout.js';
import { postChallenge } from './challenges.js';
import { attackButtons } from './moves.js';

/** @param {Combatant} one */
function option(one) {
  const name = isCreature(one) ? `${nameOf(one)}, level ${one.level}` : nameOf(one);
  return h('option', { key: one.id, value: one.id }, name, session.player && !one.owner && ' (a guest’s)');
}

/** @param {string} fighter */
function skillPicker(fighter) {
  const { skills } = choices();
  return choice(
    'Skill to fight with',
    skillIds().map((skill) => [skill, [skillIcon(skill), skillName(skill)]]),
    skills[fighter] ?? '',
    (skill) => choose({ fighters: fighter, skills: { ...skills, [fighter]: skill } }),
  );
}

/**
 * @param {Collection} collection
 * @param {string} [rival]
 * @param {() => void} [onChange]
 */
export function combatantPicker(collection, rival, onChange) {
  const noun = collection === 'fighters' ? '{fighter}' : '{creature}';
  const current = selectedCombatant(collection, rival);
  const mine = ownCombatants(collection, rival);
  if (mine.length === 0) {
    return loaded(liveRoster, () => [
      h('p', withNouns(`You need a ${noun} of your own first.`)),
      h('p', linkButton(`#/${collection}/new`, withNouns(`Create a ${noun}`), 'primary')),
    ]);
  }
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    choose({ [collection]: target.value });
    onChange?.();
  };
  const { auto } = choices();
  const options = [!current && h('option', { value: '' }, 'Choose one…'), mine.map(option)];
  return h(
    'div.picker',
    h(
      'div.field',
      h('label', { for: 'champion' }, withNouns(`Your ${noun}`)),
      h('select', { id: 'champion', value: current?.id ?? '', onchange }, options),
    ),
    collection === 'fighters' && current && skillPicker(current.id),
    h(
      'label.check',
      h('input', { type: 'checkbox', checked: auto, onchange: () => choose({ auto: !auto }) }),
      'In a battle, let the server play my turns',
    ),
  );
}

/**
 * @param {Combatant} mine
 * @param {Combatant} rival
 * @param {Prospects | undefined} prospects
 */
export function rivalButtons(mine, rival, prospects) {
  const prospect = prospectOf(prospects, mine.id, rival.id);
  const { skills, auto } = choices();
  const skill = skills[mine.id];
  const challenge = async () => {
    const fight = await postChallenge(`/fighters/${mine.id}/challenges`, { opponent: rival.id, skill });
    if (!fight) navigate('/inbox');
  };
  const propose = async () => {
    /** @type {Battle} */
    const battle = await write('POST', '/battles', {
      challenger: mine.id,
      opponent: rival.id,
      auto,
    });
    navigate(`/battles/${battle.id}`);
  };
  return [
    !isCreature(mine) &&
      actionButton({
        name: `challenge-${rival.id}`,
        label: 'Challenge',
        tone: 'primary',
        whyNot: whyNotMeet(prospect.fight) ?? (skill ? null : 'First choose a skill to fight with.'),
        hint: fightStakes(prospect.fight),
        stateKey: `${mine.id} ${skill}`,
        run: challenge,
      }),
    actionButton({
      name: `propose-${rival.id}`,
      label: 'Propose a battle',
      tone: isCreature(mine) ? 'primary' : undefined,
      whyNot: whyNotMeet(prospect.battle),
      hint: isCreature(mine) ? battleStakes(prospect.battle) : undefined,
      stateKey: `${mine.id} ${auto}`,
      run: propose,
    }),
  ];
}

/**
 * The panel on a rival's page. Hidden if that rival is the player's only fighter, or only creature.
 * @param {AbortSignal} signal
 * @param {Collection} collection
 * @param {string} id
 */
export function rivalPanel(signal, collection, id) {
  const sent = () => selectedCombatant(collection, id)?.id;
  const load = async () => {
    if (!liveRoster.value) await liveRoster.refresh();
    return { prospects: await readProspects(collection, sent(), [id]) };
  };
  const live = new Live(signal, load, (event) => about(id, sent(), session.player?.id)(event));
  refreshStaleProspects(signal, live, sent);

  /** @param {Combatant} rival */
  return (rival) => {
    const mine = selectedCombatant(collection, id);
    if (ownCombatants(collection, id).length === 0 && roster()[collection].length > 0) return null;
    const ambush = mine && !world.rules.battles.required && !rival.house && attackButtons(mine, id, {});
    return panel(
      'Take them on',
      combatantPicker(collection, id, () => live.refresh()),
      mine && h('div.actions', rivalButtons(mine, rival, live.value?.prospects), ambush),
    );
  };
}
