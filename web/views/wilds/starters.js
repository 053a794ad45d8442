// Choosing a starter. It also makes a team of it, and signs up a newcomer.

/** @import { Creature } from '../../api/types.js' */
import { write } from '../../api/client.js';
import { asProblem } from '../../api/problem.js';
import { speciesArt } from '../../art/species.js';
import { matchUpsOf, typeName, typeStyle } from '../../game/creature-types.js';
import { randomPlayerName } from '../../game/random-defaults.js';
import { typeTag } from '../../parts/combatants/card.js';
import { linkButton, panel } from '../../parts/common/layout.js';
import { withFreshName } from '../../parts/onboarding/first-fight.js';
import { showStatus } from '../../parts/shell/footer.js';
import { whyNot } from '../../state/actions.js';
import { catalog } from '../../state/catalog.js';
import { session } from '../../state/session.js';
import { signUp } from '../../state/sign-up.js';
import { takesSignUps } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { focusMain } from '../../ui/router.js';
import { starterIds } from '../teams/common.js';

const NAME_LENGTH = 64;
const LISTS = new Intl.ListFormat('en');

/** @param {Creature} creature */
export function makeTeamOf(creature) {
  const name = [...`Team ${creature.species}`].slice(0, NAME_LENGTH).join('');
  return write('POST', '/teams', { name, members: [{ creature: creature.id }] });
}

/** @param {string} species_id */
async function takeStarter(species_id) {
  const take = async () => {
    await makeTeamOf(await write('POST', '/creatures', { species_id }));
    showStatus('');
    // The next step replaces the button that had the focus.
    scrollTo(0, 0);
    focusMain();
  };
  if (session.player) return take();
  await withFreshName(() => signUp(randomPlayerName()));
  // Signing up reopens the view, so show any error in the footer.
  return take().catch((error) => showStatus(asProblem(error).detail));
}

/** @param {string} id */
function starterCard(id) {
  const { name, description, type } = catalog.species[id];
  const { resists, fears } = matchUpsOf(type);
  /** @param {string[]} types */
  const names = (types) => LISTS.format(types.map(typeName)) || 'nothing';
  return h(
    'li.card.starter',
    { key: id, style: typeStyle(type) },
    h('div.portrait', speciesArt(id)),
    h(
      'div.stack',
      h('h3', h('bdi', name), ' ', typeTag(type)),
      h('p', description, h('small', `Resists ${names(resists)}, fears ${names(fears)}`)),
      (session.player || takesSignUps()) &&
        actionButton({
          name: `starter-${id}`,
          label: `Choose ${name}`,
          tone: 'primary',
          whyNot: session.player && whyNot(null, 'take_starter'),
          run: () => takeStarter(id),
        }),
    ),
  );
}

export function starterPanel() {
  const starters = starterIds();
  if (starters.length === 0)
    return h('p.notice', 'This game has no starters. Ask its admin for your first one.');
  return panel(
    'Choose a starter',
    h('ul.starters', starters.map(starterCard)),
    !session.player &&
      (takesSignUps()
        ? h('p.hint', 'Choosing signs you up under a random name, which you can change.')
        : h('div.actions', linkButton('#/account', 'Sign in', 'primary'))),
  );
}

export function saveLinkNotice() {
  return (
    session.unsavedLinks.length > 0 &&
    h(
      'p.notice',
      'You play as ',
      h('b', h('bdi', session.player?.name)),
      '. There is no password, so ',
      h('a', { href: '#/welcome' }, 'save your recovery link'),
      '.',
    )
  );
}
