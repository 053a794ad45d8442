// The Explore button, which starts a battle against a wild creature.

/** @import { Battle, Combatant } from '../../api/types.js' */
import { write } from '../../api/client.js';
import { isCreature, nameOf } from '../../game/labels.js';
import { whyNot } from '../../state/actions.js';
import { choices, ownCombatants, selectedCombatant } from '../../state/choices.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { navigate } from '../../ui/router.js';

/**
 * @param {Combatant | undefined} one
 * @param {string} [label]
 */
export function exploreButton(one, label) {
  if (!one || !isCreature(one) || one.house || !world.rules.house.wild_creatures) return null;
  const { auto } = choices();
  const run = async () => {
    /** @type {Battle} */
    const battle = await write('POST', `/creatures/${one.id}/explore`, { auto });
    navigate(`/battles/${battle.id}`);
  };
  return actionButton({
    name: `explore-${one.id}`,
    label: label ?? labelOf(one),
    tone: 'primary',
    whyNot: whyNot(one.id, 'explore'),
    stateKey: auto,
    run,
  });
}

/**
 * Explore, for a view that is not about one creature. It risks nothing, so without a selection any free
 * creature will do.
 * @param {string} [label]
 */
export function exploreButtons(label) {
  const own = ownCombatants('creatures');
  const one = selectedCombatant('creatures') ?? own.find(({ battle_id }) => !battle_id) ?? own[0];
  return exploreButton(one, own.length > 1 ? `${label ?? labelOf(one)} with ${nameOf(one)}` : label);
}

/**
 * A creature of the catalog explores the wilds in a team, which this is not.
 * @param {Combatant} one
 */
function labelOf(one) {
  return isCreature(one) && one.species_id ? 'Duel a stray' : 'Explore';
}
