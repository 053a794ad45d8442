// What the pages of a fighter and of a creature have in common.

/** @import { Combatant } from '../../api/types.js' */
/** @import { Child } from '../../ui/dom.js' */
import { write } from '../../api/client.js';
import { emblem } from '../../art/emblem.js';
import { isCreature, keepsRequests, nameOf, pathOf } from '../../game/labels.js';
import { whyNot } from '../../state/actions.js';
import { choose } from '../../state/choices.js';
import { isMine } from '../../state/roster.js';
import { forgetGuestCreation } from '../../state/session.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { navigate } from '../../ui/router.js';
import { hitPoints } from '../common/meter.js';
import { term } from '../common/term.js';
import { showStatus } from '../shell/footer.js';
import { statList, ownerLine, tags } from './card.js';

/**
 * @param {Combatant} one
 * @param {string} note
 * @param {Child} [meter]
 */
export function profile(one, note, meter) {
  return h(
    'div.profile',
    emblem(one),
    h('div.titles', h('h1', h('bdi', nameOf(one))), tags(one), h('p.hint', note, ' · ', ownerLine(one))),
    h('div.stack', statList(one), hitPoints(one), meter),
  );
}

/** @param {Combatant} one */
export function findRivalButton(one) {
  const collection = isCreature(one) ? 'creatures' : 'fighters';
  const onclick = () => choose({ [collection]: one.id });
  const explores = isCreature(one) && world.rules.house.wild_creatures;
  return (
    isMine(one) &&
    h('a.button', { href: `#/${collection}`, class: !explores && 'primary', onclick }, 'Find a rival')
  );
}

/** @param {Combatant} one */
function purseNote(one) {
  const winsPurses = world.rules.fights.purse > 0 && keepsRequests(one);
  return winsPurses && [' A fight that it accepts has no ', term('purse'), '.'];
}

/**
 * @param {string} path Of a fighter, a creature or a team.
 * @param {boolean} auto_accept
 */
export async function setStandingOrder(path, auto_accept) {
  await write('PATCH', path, { auto_accept });
  showStatus(auto_accept ? 'The standing order is given.' : 'The standing order has ended.');
}

/** @param {Combatant} one */
export function standingOrderButton(one) {
  const { auto_accept } = one;
  return actionButton({
    name: 'standing-order',
    label: auto_accept ? 'End the standing order' : 'Give a standing order',
    hint: auto_accept
      ? undefined
      : [
          'A ',
          term('standing order'),
          ' accepts all comers at once, and the server plays the battles, even while you are away. That includes requests that are waiting and a battle under way.',
          purseNote(one),
        ],
    whyNot: whyNot(one.id, 'edit'),
    stateKey: auto_accept,
    run: () => setStandingOrder(pathOf(one), !auto_accept),
  });
}

/** @param {Combatant} one */
export function restButton(one) {
  const isWhole = one.hit_points === one.max_hit_points;
  // Where blows land only in battles, which heal both sides as they start, resting is seldom wanted.
  if (world.rules.battles.required && isWhole) return null;
  const run = () => write('POST', `${pathOf(one)}/rest`);
  return actionButton({
    name: 'rest',
    label: 'Rest',
    whyNot: whyNot(one.id, 'rest'),
    hint: isWhole ? 'Already at full strength.' : undefined,
    stateKey: one.hit_points,
    run,
  });
}

/**
 * @param {string} path
 * @param {string} name
 * @param {string} lost Describes what retiring loses.
 */
export function retireButton(path, name, lost) {
  const run = async () => {
    await write('DELETE', path);
    forgetGuestCreation(path);
    navigate('/roster');
  };
  const counted = world.rules.entry.creations_per_day > 0;
  const hint = `For good: ${lost}.${counted ? ' It gives back none of the day’s creations.' : ''}`;
  const confirm = `Retire ${name}? ${hint}`;
  const id = path.split('/')[2];
  return actionButton({
    name: 'retire',
    label: 'Retire',
    tone: 'danger',
    whyNot: whyNot(id, 'delete'),
    hint,
    confirm,
    run,
  });
}
