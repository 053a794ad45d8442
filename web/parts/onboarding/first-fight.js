// The "Fight now" button. It creates a player and a fighter, then challenges an opponent who accepts
// immediately.

/** @import { Fighter, Page, Prospect, Skill } from '../../api/types.js' */
import { read, write } from '../../api/client.js';
import { asProblem } from '../../api/problem.js';
import { skillIcon } from '../../art/icon.js';
import { skillIds, skillName } from '../../game/labels.js';
import { randomPerson, randomPlayerName, randomSkills } from '../../game/random-defaults.js';
import { choose } from '../../state/choices.js';
import { onReset } from '../../state/reset.js';
import { session } from '../../state/session.js';
import { signUp } from '../../state/sign-up.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { navigate } from '../../ui/router.js';
import { postChallenge } from '../combat/challenges.js';
import { linkButton, panel } from '../common/layout.js';
import { showStatus } from '../shell/footer.js';

const NAME_TRIES = 5;

/**
 * @type {{fighter: Fighter, skills: Record<Skill, number>} | null} Skill levels are secret, so they stay in
 *   memory only.
 */
let firstFighter = null;
onReset(() => (firstFighter = null));

/**
 * Retries if the random name is already taken.
 * @template T
 * @param {() => Promise<T>} make
 */
export async function withFreshName(make) {
  for (let tries = 1; ; tries++) {
    try {
      return await make();
    } catch (error) {
      if (tries === NAME_TRIES || !asProblem(error).code.startsWith('duplicate_')) throw error;
    }
  }
}

async function firstFight() {
  const { entry } = world.rules;
  const skills = randomSkills(entry);
  /** @type {Fighter} */
  const fighter = await withFreshName(() => write('POST', '/fighters', { ...randomPerson(entry), skills }));
  const [skill] = skillIds().toSorted((one, other) => skills[other] - skills[one]);
  firstFighter = { fighter, skills };
  choose({ fighters: fighter.id, skills: { [fighter.id]: skill } });

  /** @type {Page<Prospect>} */
  const { items } = await read(`/fighters/${fighter.id}/opponents`);
  const ready = items.filter(({ at_once }) => at_once).map(({ opponent }) => opponent);
  const rival = ready.find(({ house }) => house) ?? ready[0];
  if (rival) await postChallenge(`/fighters/${fighter.id}/challenges`, { opponent: rival.id, skill });
  else navigate(`/fighters/${fighter.id}`);
}

export function firstFightButton() {
  const run = async () => {
    if (session.player) return firstFight();
    await withFreshName(() => signUp(randomPlayerName()));
    // Signing up reopens the view and removes this button, so show any error in the footer.
    await firstFight().catch((error) => showStatus(asProblem(error).detail));
  };
  return actionButton({ name: 'debut', label: 'Fight now', tone: 'primary', run });
}

/**
 * Shows the new player the name and skill levels that were generated for them.
 * @param {string[]} ids The fighters in the current view.
 */
export function firstFightPanel(...ids) {
  if (!firstFighter || !ids.includes(firstFighter.fighter.id)) return null;
  const { fighter, skills } = firstFighter;
  const levels = skillIds().map((skill) =>
    h('div', h('dt', skillIcon(skill), ' ', skillName(skill)), h('dd', skills[skill])),
  );
  return h(
    'div.columns.even',
    panel(
      'Your secret levels',
      h(
        'p',
        h('b', h('bdi', fighter.name)),
        ' is yours. The challenger names a skill, and the higher level in it wins.',
      ),
      h('dl.figures.levels', levels),
      h(
        'p.notice',
        h('b', 'Note these down. '),
        'Once you close or reload this tab they can never be read again, not even by you.',
      ),
    ),
    panel(
      'Keep your place',
      h(
        'p',
        'You play as ',
        h('b', h('bdi', session.player?.name)),
        '. There is no password: a link is your only way back in.',
      ),
      h(
        'div.actions',
        linkButton('#/welcome', 'Save my link', 'primary'),
        linkButton('#/account', 'Change my name'),
      ),
    ),
  );
}
