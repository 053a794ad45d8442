// Controls to select one of the player's combatants, and to challenge or battle a rival with it.

/** @import { Battle, Combatant, Prospect } from '../../api/types.js' */
/** @import { Collection } from '../../state/choices.js' */
/** @import { Prospects } from '../../state/prospects.js' */
import { write } from '../../api/client.js';
import { skillIcon } from '../../art/icon.js';
import { isCreature, nameOf, skillIds, skillName } from '../../game/labels.js';
import { withNouns } from '../../game/nouns.js';
import { refusalOf, whyItWaits, whyNot } from '../../state/actions.js';
import { ownCombatants, selectedCombatant, choices, choose } from '../../state/choices.js';
import { Live, about } from '../../state/live.js';
import { refreshStaleProspects, prospectOf, readProspects } from '../../state/prospects.js';
import { liveRoster, roster } from '../../state/roster.js';
import { ADMIN_ID, session } from '../../state/session.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { choice } from '../../ui/form.js';
import { navigate } from '../../ui/router.js';
import { respiteLeft, respiteNotice } from '../combatants/card.js';
import { linkButton, loaded, panel } from '../common/layout.js';
import { term } from '../common/term.js';
import { postChallenge } from './challenges.js';
import { attackButtons } from './moves.js';
import { ownSkillRecord } from './skill-record.js';
import { battleStakes, fightStakes } from './stakes.js';

/** @param {Combatant} one */
function option(one) {
  const name = isCreature(one) ? `${nameOf(one)}, level ${one.level}` : nameOf(one);
  return h('option', { key: one.id, value: one.id }, name, session.player && !one.owner && ' (a guest’s)');
}

/** @typedef {ReturnType<typeof ownSkillRecord>} SkillRecord */

/**
 * @param {string} fighter
 * @param {SkillRecord} record
 */
function skillPicker(fighter, record) {
  const { skills } = choices();
  return choice(
    'Skill to fight with',
    skillIds().map((skill) => [
      skill,
      [skillIcon(skill), h('span.study', skillName(skill), h('small', record(fighter, skill) || '\u00a0'))],
    ]),
    skills[fighter] ?? '',
    (skill) => choose({ fighters: fighter, skills: { ...skills, [fighter]: skill } }),
  );
}

/**
 * @param {Collection} collection
 * @param {SkillRecord} record
 * @param {string} [rival]
 * @param {() => void} [onChange]
 */
export function combatantPicker(collection, record, rival, onChange) {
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
  const picker = h(
    'div.picker',
    h(
      'div.field',
      h('label', { for: 'champion' }, withNouns(`Your ${noun}`)),
      h('select', { id: 'champion', value: current?.id ?? '', onchange }, options),
    ),
    collection === 'fighters' && current && skillPicker(current.id, record),
    h(
      'label.check',
      h('input', { type: 'checkbox', checked: auto, onchange: () => choose({ auto: !auto }) }),
      'In a battle, let the server play my turns',
    ),
  );
  return [picker, current && respiteNotice(current)];
}

/**
 * The house's fighters, and those of guests, each have a wait of their own.
 * @param {Combatant} rival
 */
function waitCovers({ owner, house }) {
  const isPlayers = owner && !house && owner.id !== ADMIN_ID;
  return (
    isPlayers && [' The ', term('rematch wait', 'wait'), ' covers all that ', h('bdi', owner.name), ' owns.']
  );
}

/**
 * @param {Combatant} mine
 * @param {'challenge' | 'propose_battle'} action
 * @param {Combatant} rival
 */
function whyNotSend(mine, action, rival) {
  const reason = whyNot(mine.id, action, rival.id);
  return refusalOf(mine.id, action, rival.id)?.code === 'cooldown' ? [reason, waitCovers(rival)] : reason;
}

/**
 * The server's answer is for any skill, so the chosen one is checked here.
 * @param {string | undefined} skill
 * @param {Combatant} mine
 * @param {Combatant} rival
 */
function whyNotWith(skill, mine, rival) {
  if (!skill) return 'First choose a skill to fight with.';
  const isSent = roster().challenges.some(
    (sent) => sent.challenger.id === mine.id && sent.opponent.id === rival.id && sent.skill === skill,
  );
  return isSent ? 'Already sent with this skill, and waiting for an answer.' : null;
}

/** @param {Prospect} prospect */
function waitNote({ at_once, blocked_by, retry_at, opponent }) {
  if (!blocked_by) return !at_once && ' It will wait for their answer.';
  return [
    ` You can send it, but it cannot be accepted yet. ${whyItWaits(blocked_by, retry_at)}`,
    blocked_by === 'cooldown' && waitCovers(opponent),
  ];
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
        whyNot: whyNotSend(mine, 'challenge', rival) ?? whyNotWith(skill, mine, rival),
        hint: prospect.fight && [
          fightStakes(prospect.fight),
          waitNote(prospect.fight),
          respiteLeft(mine) && [' It ends your ', term('respite'), '.'],
        ],
        stateKey: `${mine.id} ${skill}`,
        run: challenge,
      }),
    actionButton({
      name: `propose-${rival.id}`,
      label: 'Propose a battle',
      tone: isCreature(mine) ? 'primary' : undefined,
      whyNot: whyNotSend(mine, 'propose_battle', rival),
      hint: prospect.battle && [battleStakes(mine, prospect.battle), waitNote(prospect.battle)],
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
  const record = ownSkillRecord(signal);

  /** @param {Combatant} rival */
  return (rival) => {
    const mine = selectedCombatant(collection, id);
    if (ownCombatants(collection, id).length === 0 && roster()[collection].length > 0) return null;
    const ambush = mine && !world.rules.battles.required && !rival.house && attackButtons(mine, id, {});
    return panel(
      'Take them on',
      combatantPicker(collection, record, id, () => live.refresh()),
      mine && h('div.actions', rivalButtons(mine, rival, live.value?.prospects), ambush),
    );
  };
}
