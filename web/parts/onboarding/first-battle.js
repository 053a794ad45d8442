// The "Battle now" button. It creates a player and a dealt team where they are missing, and spars with the house.

/** @import { Team } from '../../api/types.js' */
import { read, write } from '../../api/client.js';
import { asProblem } from '../../api/problem.js';
import { randomPlayerName, randomTeamName } from '../../game/random-defaults.js';
import { refusalOf, whyNot } from '../../state/actions.js';
import { roster } from '../../state/roster.js';
import { session } from '../../state/session.js';
import { signUp } from '../../state/sign-up.js';
import { takesSignUps } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { navigate } from '../../ui/router.js';
import { showStatus } from '../shell/footer.js';
import { withFreshName } from './first-fight.js';

/** @param {{id: string}} battle One that a write has just begun. */
export function openBattle({ id }) {
  // The write's summary would stay in the footer, and be out of date after one turn.
  showStatus('');
  navigate(`/battles/${id}`);
}

/**
 * Begins a battle, and opens it.
 * @param {string} path
 * @param {object} body
 */
export async function startBattle(path, body) {
  openBattle(await write('POST', path, body));
}

/** Asks about the first write that `spar` would make. */
function whyNotSpar() {
  const { teams } = roster();
  const isAtLimit = refusalOf(null, 'create_team')?.code === 'limit_reached';
  const team = teams.find(({ dealt }) => dealt) ?? (isAtLimit && teams[0]);
  return team ? whyNot(team.id, 'spar') : whyNot(null, 'create_team');
}

async function spar() {
  /** @type {{items: Team[]}} */
  const { items: teams } = await read('/teams', { owner: session.player?.id });
  /** @param {unknown} error */
  const anyTeam = (error) => (asProblem(error).code === 'limit_reached' && teams[0]) || Promise.reject(error);
  const team =
    teams.find(({ dealt }) => dealt) ??
    (await write('POST', '/teams', { name: randomTeamName() }).catch(anyTeam));
  // A first rival that never switches is easier to learn from.
  await startBattle(`/teams/${team.id}/spar`, teams.length === 0 ? { style: 'greedy' } : {});
}

/**
 * Null for a visitor who cannot sign up.
 * @param {'primary' | 'plain'} [tone]
 */
export function battleNowButton(tone = 'primary') {
  if (!session.player && !takesSignUps()) return null;
  const run = async () => {
    if (session.player) return spar();
    await withFreshName(() => signUp(randomPlayerName()));
    // Signing up reopens the view and removes this button, so show any error in the footer.
    await spar().catch((error) => showStatus(asProblem(error).detail));
  };
  return actionButton({
    name: 'battle-now',
    label: 'Battle now',
    tone,
    whyNot: session.player && whyNotSpar(),
    run,
  });
}
