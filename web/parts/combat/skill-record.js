// A fighter's own record in each skill. Levels can never be read, so this is all that a player has to choose by.

/** @import { Skill } from '../../api/types.js' */
import { Live } from '../../state/live.js';
import { readSkillRecord } from '../../state/tournament.js';

const RESULTS = ['fight.finished', 'match.finished'];

/**
 * Follows the fighter that it was last asked about.
 * @param {AbortSignal} signal
 * @returns {(fighter: string, skill: Skill) => string} Empty while loading.
 */
export function ownSkillRecord(signal) {
  let asked = '';
  const live = new Live(
    signal,
    async () => {
      const fighter = asked;
      return { fighter, bouts: fighter ? await readSkillRecord(fighter) : [] };
    },
    ({ type, subjects }) => RESULTS.includes(type) && subjects.includes(asked),
  );
  return (fighter, skill) => {
    if (fighter !== asked) {
      asked = fighter;
      live.refresh();
    }
    if (live.value?.fighter !== fighter) return '';
    const bouts = live.value.bouts.filter((bout) => bout.skill === skill);
    const wins = bouts.filter(({ won }) => won).length;
    return bouts.length > 0 ? `You won ${wins} of ${bouts.length}` : 'Not tried yet';
  };
}
