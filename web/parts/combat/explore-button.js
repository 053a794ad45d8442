// The Explore button, which starts a battle against a wild creature.

/** @import { Battle, Combatant } from '../../api/types.js' */
import { write } from '../../api/client.js';
import { whyNotFree } from '../../game/disabled-reasons.js';
import { isCreature } from '../../game/labels.js';
import { choices } from '../../state/choices.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { navigate } from '../../ui/router.js';

/**
 * @param {Combatant | undefined} one
 * @param {string} [label]
 */
export function exploreButton(one, label) {
  if (!one || !isCreature(one) || !world.rules.house.wild_creatures) return null;
  const { auto } = choices();
  const run = async () => {
    /** @type {Battle} */
    const battle = await write('POST', `/creatures/${one.id}/explore`, { auto });
    navigate(`/battles/${battle.id}`);
  };
  return actionButton({
    name: `explore-${one.id}`,
    // One of the catalog explores the wilds in a team, which this is not.
    label: label ?? (one.species_id ? 'Duel a stray' : 'Explore'),
    tone: 'primary',
    whyNot: whyNotFree(one),
    stateKey: auto,
    run,
  });
}
