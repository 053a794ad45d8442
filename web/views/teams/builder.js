// The team builder. Changes are kept in a draft until they are saved.

/** @import { MemberMoves } from '../../api/types.js' */
/** @import { Recruit, Selection } from './common.js' */
import { write } from '../../api/client.js';
import { speciesArt } from '../../art/species.js';
import { nameOf } from '../../game/labels.js';
import { withNouns } from '../../game/nouns.js';
import { typeTag } from '../../parts/combatants/card.js';
import { moveLabel } from '../../parts/combatants/species.js';
import { loaded, panel } from '../../parts/common/layout.js';
import { showStatus } from '../../parts/shell/footer.js';
import { whyNot } from '../../state/actions.js';
import { catalog, entryOf } from '../../state/catalog.js';
import { Live, about } from '../../state/live.js';
import { session } from '../../state/session.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { redraw } from '../../ui/redraw.js';
import { findMembersButton, readMoves, recruits } from './common.js';

/** @typedef {{one: Recruit, moves: string[], isDefault: boolean}} Member */

const MOST_MOVES = 4;

/** @param {string} move */
const dealsDamage = (move) => Boolean(entryOf(catalog.moves, move)?.power);

/**
 * What the server gives a member whose moves are not chosen, to show before the draft is saved.
 * @param {string[]} learned
 */
function lastFour(learned) {
  const moves = learned.slice(-MOST_MOVES);
  const damaging = learned.findLast(dealsDamage);
  return damaging && !moves.includes(damaging) ? [damaging, ...moves.slice(1)] : moves;
}

/**
 * Only for the team's owner, since nobody else may read its moves.
 * @param {AbortSignal} signal
 * @param {string} id
 */
export function builder(signal, id) {
  const saved = new Live(signal, () => readMoves(id), about(id, session.player?.id));
  /** @type {Member[] | null} */
  let draft = null;
  /** @param {Member[] | null} members */
  const edit = (members) => {
    draft = members;
    redraw();
  };

  /** @param {Member[]} members */
  async function save(members) {
    /** @type {Selection[]} */
    const selections = members.map(({ one, moves, isDefault }) => ({
      creature: one.id,
      moves: isDefault ? [] : moves,
    }));
    await write('PATCH', `/teams/${id}`, { members: selections });
    showStatus('The team is saved.');
    await saved.refresh();
    if (draft === members) draft = null;
  }

  /** @param {MemberMoves[]} stored */
  function draw(stored) {
    const all = recruits();
    if (all.length === 0) {
      const words = withNouns('You have no {creature} yet, so this team is dealt its members.');
      return [h('p', words), h('div.actions', findMembersButton())];
    }
    const members =
      draft ??
      stored.flatMap(({ creature, moves, default: isDefault }) =>
        all.filter((one) => one.id === creature.id).map((one) => ({ one, moves, isDefault })),
      );
    const harmless = members.find(({ moves }) => !moves.some(dealsDamage));
    const warning =
      harmless && h('p.notice', h('bdi', nameOf(harmless.one)), ' has no move that deals damage.');
    return [
      h(
        'fieldset',
        h('legend', `Members: ${members.length} of ${world.rules.teams.size}`),
        h(
          'div.recruits',
          all.map((one) => recruitTile(one, members, edit)),
        ),
      ),
      members.length > 0
        ? h(
            'ol.cards',
            members.map((member) => memberCard(member, members, edit)),
          )
        : h('p.hint', 'With no members, it is dealt new ones for each battle.'),
      warning,
      h(
        'div.actions',
        actionButton({
          name: 'save-team',
          label: 'Save the team',
          tone: 'primary',
          whyNot: draft ? whyNot(id, 'edit') : 'All is saved.',
          hint: 'Not saved yet.',
          run: () => save(members),
        }),
      ),
    ];
  }

  return {
    isUnsaved: () => draft !== null,
    draw: () => panel('Build the team', loaded(saved, draw)),
  };
}

/**
 * @param {Recruit} one
 * @param {Member[]} members
 * @param {(members: Member[]) => void} edit
 */
function recruitTile(one, members, edit) {
  const others = members.filter((member) => member.one.id !== one.id);
  const checked = others.length < members.length;
  const twin = others.some((member) => member.one.species_id === one.species_id);
  const disabled = !checked && (twin || members.length >= world.rules.teams.size);
  const onchange = () =>
    edit(checked ? others : [...members, { one, moves: lastFour(one.moves), isDefault: true }]);
  return h(
    'label.tile',
    { key: one.id },
    h('input', { type: 'checkbox', checked, disabled, onchange }),
    h('span.emblem', speciesArt(one.species_id)),
    h(
      'span',
      h('bdi', nameOf(one)),
      h('small', twin && !checked ? 'One of each species' : `Level ${one.level}`),
    ),
  );
}

/**
 * @param {Member} member
 * @param {Member[]} members
 * @param {(members: Member[]) => void} edit
 */
function memberCard(member, members, edit) {
  const { one, moves } = member;
  /** @param {string} move */
  const tile = (move) => {
    const checked = moves.includes(move);
    const chosen = checked ? moves.filter((other) => other !== move) : [...moves, move];
    const onchange = () =>
      edit(members.map((other) => (other === member ? { one, moves: chosen, isDefault: false } : other)));
    const disabled = chosen.length > MOST_MOVES;
    return h(
      'label.move-choice',
      { key: move },
      h('input', { type: 'checkbox', checked, disabled, onchange }),
      moveLabel(move),
    );
  };
  const leads = member === members[0];
  /** @param {{target: HTMLElement}} click */
  const lead = ({ target }) => {
    if (leads) return;
    edit([member, ...members.filter((other) => other !== member)]);
    // Moving the card drops the focus.
    queueMicrotask(() => target.focus());
  };
  return h(
    'li.card',
    { key: one.id },
    h(
      'div.who',
      h('span.emblem', speciesArt(one.species_id)),
      h(
        'div',
        h('h3', h('bdi', nameOf(one)), ' ', typeTag(one.type)),
        h(
          'p.hint',
          `${one.max_hit_points} hit points · attack ${one.attack} · defense ${one.defense} · speed ${one.speed}`,
        ),
      ),
    ),
    h(
      'fieldset.move-choices',
      h(
        'legend',
        'Secret moves',
        h('span.unseen', ` of ${nameOf(one)}`),
        `: ${moves.length} of ${MOST_MOVES}`,
      ),
      one.moves.map(tile),
    ),
    members.length > 1 &&
      h(
        'button.button',
        { type: 'button', 'aria-disabled': leads, onclick: lead },
        leads ? 'Goes out first' : 'Send out first',
      ),
  );
}
