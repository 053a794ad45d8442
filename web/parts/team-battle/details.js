// Every member's figures and known moves, and the log. It is beside the field, or on a phone behind a button.

/** @import { BattleMember, Lineups, Side, Turn } from '../../api/types.js' */
/** @import { Beat } from '../../game/beats.js' */
/** @import { TeamRecord } from '../../state/team-playback.js' */
import { write } from '../../api/client.js';
import { matchUpsOf, typeName, typeStyle } from '../../game/creature-types.js';
import { otherSide, traitsOf } from '../../game/team-battle.js';
import { whyNot } from '../../state/actions.js';
import { catalog, entryOf } from '../../state/catalog.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { typeTag } from '../combatants/card.js';
import { term } from '../common/term.js';
import { portrait } from './field.js';

const ID = 'battle-details';

/**
 * @param {string} label
 * @param {string} [action]
 */
export function detailsButton(label, action) {
  return h(
    'button.button.tb-toggle',
    { type: 'button', popovertarget: ID, popovertargetaction: action },
    label,
  );
}

/**
 * @param {{name: string, type: string | null}} move
 * @param {string} [title]
 */
function moveTag({ name, type }, title) {
  return h(
    'span.tag',
    { class: type && 'tinted', style: type ? typeStyle(type) : {}, title },
    h('bdi', name),
  );
}

/**
 * @param {BattleMember} member
 * @param {Turn['moves'][number] | undefined} held Its moves, if it is the player's own.
 */
function memberRow(member, held) {
  const { name, type, hit_points, max_hit_points, attack, defense, speed, moves, moves_seen } = member;
  const known = moves?.map(({ id }) => id) ?? moves_seen;
  const tags =
    held?.map((move) => moveTag(move, [`power ${move.power}`, ...traitsOf(move)].join(' · '))) ??
    known.map((id) => moveTag(entryOf(catalog.moves, id) ?? { name: id, type: null }));
  const { fears } = matchUpsOf(type);
  return h(
    'li',
    portrait(member),
    h(
      'div',
      h(
        'p',
        h('b', h('bdi', name)),
        ' ',
        typeTag(type),
        fears.length > 0 && h('span.hint', ` fears ${fears.map(typeName).join(', ')}`),
      ),
      h(
        'small',
        `${hit_points}/${max_hit_points} · attack\u00a0${attack} · defense\u00a0${defense} · speed\u00a0${speed}`,
      ),
      h('p.tb-conditions', tags.length > 0 ? tags : h('small', 'No move seen yet')),
    ),
  );
}

/** @param {Beat[]} beats */
function log(beats) {
  const turns = [...new Set(beats.slice(1).map(({ turn }) => turn))].reverse();
  const rows = turns.map((turn) => {
    const steps = beats.flatMap((beat) => (beat.turn === turn ? beat.steps : []));
    return h('li', { key: turn }, h('b', `${turn}. `), steps.map(({ summary }) => summary).join(' '));
  });
  return rows.length > 0 && [h('h2', 'Turn by turn'), h('ol.tb-log', rows)];
}

/**
 * @param {TeamRecord} record
 * @param {Lineups} teams
 * @param {Side} near
 * @param {Beat[]} beats Those shown so far.
 */
export function details({ battle, side: own, turn }, teams, near, beats) {
  const forfeit =
    own &&
    battle.status === 'active' &&
    // A ladder's copy of the player's team is not theirs to give up.
    !(battle.match_id && battle[`${own}_auto`]) &&
    actionButton({
      name: 'forfeit',
      label: 'Forfeit',
      tone: 'danger',
      whyNot: whyNot(battle[own].id, 'forfeit', battle.id),
      confirm: `Give up this battle for ${battle[own].name}? It counts as a loss${battle.rated ? ', and costs rating' : ''}.`,
      run: async () => {
        await write('POST', `/battles/${battle.id}/forfeit`, { side: battle[own].id });
        // On a phone, the details would cover the result.
        document.getElementById(ID)?.togglePopover(false);
      },
    });
  return h(
    'section.tb-details',
    { id: ID, popover: 'auto', 'aria-label': 'Teams and log', tabindex: 0 },
    detailsButton('Close', 'hide'),
    [otherSide(near), near].map((side) => [
      h('h2', h('bdi', battle[side].name)),
      h(
        'ul',
        teams[side].members.map((member, index) =>
          memberRow(member, side === turn?.side ? turn.moves[index] : undefined),
        ),
      ),
    ]),
    h('p.hint', term(battle.region ? 'wilds' : 'team battle', 'The rules of this battle')),
    forfeit,
    log(beats),
  );
}
