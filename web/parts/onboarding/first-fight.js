// The "Fight now" button. It creates a player and a fighter, then challenges an opponent who accepts
// immediately.

/** @import { Fighter, Page, Prospect, Skill } from '../../api/types.js' */
import { read, write } from '../../api/client.js';
import { asProblem } from '../../api/problem.js';
import { skillIcon } from '../../art/icon.js';
import { skillIds, skillName } from '../../game/labels.js';
import { randomPerson, randomPlayerName, randomSkills } from '../../game/random-defaults.js';
import { whyNot } from '../../state/actions.js';
import { choose } from '../../state/choices.js';
import { onReset } from '../../state/reset.js';
import { roster } from '../../state/roster.js';
import { session } from '../../state/session.js';
import { signUp } from '../../state/sign-up.js';
import { loadForTab, storeForTab } from '../../state/tab-storage.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { navigate } from '../../ui/router.js';
import { postChallenge } from '../combat/challenges.js';
import { linkButton, panel } from '../common/layout.js';
import { showStatus } from '../shell/footer.js';

const NAME_TRIES = 5;

/** @typedef {ReturnType<typeof randomPerson> & {skills: Record<Skill, number>}} Recruit */

/** @type {{fighter: Fighter, skills: Record<Skill, number>} | null} Only in memory, since levels are secret. */
let firstFighter = null;
onReset(() => (firstFighter = null));
/** True from the press until the view that shows the levels opens. */
let isUnderway = false;

/**
 * The fighter that this tab last asked for. The server never returns skill levels, so the tab keeps the request
 * until they have been shown, in case its response is lost.
 * @returns {Recruit | null}
 */
function unshownRecruit() {
  const stored = loadForTab('first-fighter');
  return stored && stored.owner === session.player?.id ? stored.recruit : null;
}

/**
 * @param {Recruit} recruit
 * @param {Fighter[]} own
 */
const madeFrom = (recruit, own) => own.find(({ name, age }) => name === recruit.name && age === recruit.age);

/** @param {Recruit} recruit */
async function findMade(recruit) {
  const fighter = madeFrom(recruit, (await read('/fighters', { owner: session.player?.id })).items);
  return fighter && { fighter, skills: recruit.skills };
}

async function createFighter() {
  const { entry } = world.rules;
  const recruit = { ...randomPerson(entry), skills: randomSkills(entry) };
  storeForTab('first-fighter', { owner: session.player?.id, recruit });
  try {
    return {
      fighter: /** @type {Fighter} */ (await write('POST', '/fighters', recruit)),
      skills: recruit.skills,
    };
  } catch (error) {
    return (asProblem(error).inDoubt && (await findMade(recruit).catch(() => null))) || Promise.reject(error);
  }
}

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
  isUnderway = true;
  await recruitAndFight().finally(() => (isUnderway = false));
}

async function recruitAndFight() {
  const earlier = unshownRecruit();
  const { fighter, skills } = (earlier && (await findMade(earlier))) || (await withFreshName(createFighter));
  const [skill] = skillIds().toSorted((one, other) => skills[other] - skills[one]);
  firstFighter = { fighter, skills };
  choose({ fighters: fighter.id, skills: { [fighter.id]: skill } });
  await challengeTheHouse(fighter, skill).catch((error) => {
    // The fighter's own view shows the levels too.
    showStatus(asProblem(error).detail);
    navigate(`/fighters/${fighter.id}`);
  });
}

/**
 * @param {Fighter} fighter
 * @param {Skill} skill
 */
async function challengeTheHouse(fighter, skill) {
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
  return actionButton({
    name: 'debut',
    label: 'Fight now',
    tone: 'primary',
    whyNot: session.player && whyNot(null, 'create_fighter'),
    run,
  });
}

/** The first fighter, even if the page never learned that it was made. */
function knownFirstFighter() {
  const recruit = !firstFighter && unshownRecruit();
  const fighter = recruit && madeFrom(recruit, roster().fighters);
  if (fighter) firstFighter = { fighter, skills: recruit.skills };
  return firstFighter;
}

/**
 * Shows the new player the name and skill levels that were generated for them. It fits a phone's first screen.
 * @param {string[]} ids The fighters in the current view. With none, it shows only levels that no view has shown.
 */
export function firstFightPanel(...ids) {
  const known = knownFirstFighter();
  if (!known || !(ids.length > 0 ? ids.includes(known.fighter.id) : !isUnderway && unshownRecruit()))
    return null;
  if (ids.length > 0) storeForTab('first-fighter', null);
  const { fighter, skills } = known;
  const levels = skillIds().map((skill) =>
    h('div', h('dt', skillIcon(skill), ' ', skillName(skill)), h('dd', skills[skill])),
  );
  return panel(
    'Your secret levels',
    h('dl.figures.levels', levels),
    h(
      'p.notice',
      h('b', 'Note these down. '),
      'They are ',
      h('bdi', fighter.name),
      '’s, and nobody can read them later. You play as ',
      h('b', h('bdi', session.player?.name)),
      ', and a link is your only way back in.',
    ),
    h(
      'div.actions',
      session.unsavedLinks.length > 0 && linkButton('#/welcome', 'Save my link', 'primary'),
      linkButton('#/account', 'Change my name'),
    ),
  );
}
