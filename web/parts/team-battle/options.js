// A turn's options as buttons: moves, switches, items and fleeing.

/** @import { BattleMember, HeldMove, Lineups, Turn, TurnOption } from '../../api/types.js' */
/** @import { Holding } from '../../state/team-playback.js' */
/** @import { Child } from '../../ui/dom.js' */
import { write } from '../../api/client.js';
import { matchUpsOf, typeName, typeStyle } from '../../game/creature-types.js';
import { activeOf, otherSide, percent, traitsOf } from '../../game/team-battle.js';
import { whyNot } from '../../state/actions.js';
import { catalog, entryOf } from '../../state/catalog.js';
import { perform } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { redraw } from '../../ui/redraw.js';
import { showStatus } from '../shell/footer.js';
import { portrait } from './field.js';

/**
 * @typedef {object} Card
 * @property {Child} content
 * @property {string} look Its classes.
 * @property {string | null} [type] The type whose color it takes.
 * @property {string} [choice]
 * @property {() => void} [press] Left out if it cannot be chosen now.
 */

/** The name of the action, for `refusalOf`. */
export const CHOOSE = 'choose';
const MATCHUPS = { vulnerable: 'Strong', resisted: 'Resisted', neutral: '' };

/**
 * A Turn lists its options even to a player who may not write. Choosing is barred whenever forfeiting is.
 * @param {Turn} turn
 */
export const whyNotChoose = ({ team, battle }) => whyNot(team.id, 'forfeit', battle.id);

/**
 * Why a move that deals no damage would do nothing, as things stand.
 * @param {HeldMove} move
 * @param {BattleMember} user
 * @param {BattleMember} foe
 */
function whyIdle({ effect }, user, foe) {
  if (effect?.heal && user.hit_points === user.max_hit_points) return 'Not hurt';
  return Boolean(effect?.poison) && foe.poisoned && 'Poisoned already';
}

/**
 * @param {HeldMove} move
 * @param {TurnOption | undefined} option
 * @param {BattleMember} user
 * @param {BattleMember} foe
 */
function moveFace(move, option, user, foe) {
  const [damage, matchup] = [option?.damage ?? 0, option?.matchup ?? 'neutral'];
  const isFinal = damage >= foe.hit_points;
  const verdict =
    damage > 0 ? (isFinal ? 'Knocks out' : MATCHUPS[matchup]) : option && whyIdle(move, user, foe);
  const look = damage === 0 ? 'resisted' : isFinal ? 'final' : matchup;
  return [
    h('b.tb-name', h('bdi', move.name)),
    damage > 0 && h('span.tb-damage', damage, h('span.unseen', ' damage')),
    h(
      'span.tb-traits',
      verdict ? [h('b.tb-verdict', { class: look }, verdict), ' '] : null,
      [move.type && typeName(move.type), ...traitsOf(move)].filter(Boolean).join(' · '),
    ),
  ];
}

/**
 * @param {BattleMember} member
 * @param {BattleMember} foe
 * @param {HeldMove[]} [moves] Given where there is room to list them.
 */
function switchFace(member, foe, moves) {
  const { resists, fears } = matchUpsOf(member.type);
  const stance = fears.includes(foe.type) ? 'fears' : resists.includes(foe.type) ? 'resists' : '';
  return [
    portrait(member),
    h(
      'span.tb-who',
      h('b.tb-name', h('span.unseen', 'Switch to '), h('bdi', member.name)),
      h(
        'span.tb-traits',
        { class: member.hit_points > 0 && stance },
        member.hit_points === 0 ? 'down' : stance ? `${stance} ${typeName(foe.type)}` : typeName(member.type),
      ),
      moves && h('span.tb-traits', moves.map(({ name }) => name).join(', ')),
    ),
  ];
}

/**
 * @param {TurnOption} option
 * @param {Holding[]} held
 */
function itemFace({ choice, label, chance }, held) {
  const id = choice.slice('item:'.length);
  const item = entryOf(catalog.items, id);
  const left = held.find((one) => one.item === id)?.quantity;
  const heal = item?.effect && 'heal' in item.effect ? item.effect.heal : undefined;
  return [
    h('b.tb-name', h('bdi', item?.name ?? label)),
    typeof chance === 'number' && h('span.tb-damage', percent(chance)),
    h(
      'span.tb-traits',
      chance === undefined ? heal && `heals ${percent(heal)}` : 'chance of a catch',
      left && ` · ${left} left`,
    ),
  ];
}

/** The buttons of one view. It remembers what was pressed, since the server keeps a choice secret. */
export class Options {
  /** @type {{turn: number, choice: string} | null} */
  #chosen = null;
  #sending = false;
  /** The turn in which the items were opened. They close with it. */
  #itemsIn = -1;
  /** @type {Turn | null} The last Turn that had options. It keeps the buttons' figures while waiting. */
  #offered = null;
  /** @type {Card[]} In the order of their number keys. */
  cards = [];
  /** Whether the player has chosen anything in this view. */
  used = false;

  /**
   * @param {Turn} turn
   * @param {string} choice
   */
  async #choose({ battle, team, turn }, choice) {
    this.#chosen = { turn, choice };
    this.#sending = this.used = true;
    const send = async () => {
      await write('POST', `/battles/${battle.id}/choices`, { team: team.id, turn, choice });
      // The screen tells the outcome, and the footer would only say "Done".
      showStatus('');
    };
    await perform(CHOOSE, send, turn);
    this.#sending = false;
    redraw();
  }

  /**
   * @param {Turn} turn
   * @param {Lineups} teams
   * @param {Holding[]} held
   * @param {boolean} open
   * @returns {Card[][]} The large buttons, then the small ones.
   */
  #rows(turn, teams, held, open) {
    const { side, options, moves } = turn;
    const [lineup, foe] = [teams[side], activeOf(teams[otherSide(side)])];
    /** @param {string} choice */
    const optionOf = (choice) => options.find((option) => option.choice === choice);
    /** @type {(choice: string, look: string, content: Child, type?: string | null) => Card} */
    const card = (choice, look, content, type) => {
      const press = open && optionOf(choice) ? () => this.#choose(turn, choice) : undefined;
      return { choice, look, content, type, press };
    };
    const replacing = activeOf(lineup).hit_points === 0;
    const switches = lineup.members.flatMap((member, index) =>
      index === lineup.active || (replacing && member.hit_points === 0)
        ? []
        : card(`switch:${index}`, 'switch', switchFace(member, foe, replacing ? moves[index] : undefined)),
    );
    if (replacing) return [switches, []];

    /** @param {string} choice */
    const plain = (choice) => {
      const option = optionOf(choice);
      return option ? [card(choice, 'plain', h('b', option.label))] : [];
    };
    const items = options.filter(({ choice }) => choice.startsWith('item:'));
    const showsItems = this.#itemsIn === turn.turn && items.length > 0;
    const large = showsItems
      ? items.map((item) => card(item.choice, 'move', itemFace(item, held)))
      : moves[lineup.active].map((move) =>
          card(
            `move:${move.id}`,
            'move',
            moveFace(move, optionOf(`move:${move.id}`), activeOf(lineup), foe),
            move.type,
          ),
        );
    const toggle = () => {
      this.#itemsIn = showsItems ? -1 : turn.turn;
      redraw();
    };
    const best = Math.max(0, ...items.map(({ chance }) => chance ?? 0));
    const label = showsItems
      ? h('b', 'Moves')
      : [h('b', 'Items'), best > 0 && h('span.tb-traits', `catch ${percent(best)}`)];
    const bag = items.length > 0 ? [{ look: 'plain', content: label, press: open ? toggle : undefined }] : [];
    return [large, [...switches, ...plain('pass'), ...bag, ...plain('flee')]];
  }

  /**
   * @param {Turn} current
   * @param {Holding[]} held
   * @param {boolean} playing
   */
  draw(current, held, playing) {
    if (current.options.length > 0) this.#offered = current;
    const turn = this.#offered?.turn === current.turn ? this.#offered : current;
    const open = !playing && !this.#sending && current.options.length > 0 && !whyNotChoose(current);
    const rows = turn.battle.teams ? this.#rows(turn, turn.battle.teams, held, open) : [[], []];
    this.cards = rows.flat();
    const chosen = !open && this.#chosen?.turn === turn.turn ? this.#chosen.choice : null;
    /** @param {Card} card */
    const button = (card) => {
      const { look, type, choice, content, press } = card;
      const number = this.cards.indexOf(card) + 1;
      return h(
        'button.tb-option',
        {
          type: 'button',
          class: [look, type && 'tinted', choice === chosen && 'chosen'].filter(Boolean).join(' '),
          style: type ? typeStyle(type) : {},
          // Not `disabled`, which would drop keyboard focus in every turn.
          'aria-disabled': !press && 'true',
          'aria-keyshortcuts': number <= 9 && number,
          // The second click of a double click could land on the next turn's button.
          onclick: (/** @type {MouseEvent} */ click) => click.detail !== 2 && press?.(),
        },
        number <= 9 && h('kbd', { 'aria-hidden': 'true' }, number),
        content,
      );
    };
    return h(
      'div.tb-options',
      { role: 'group', 'aria-label': 'Your options' },
      h('div.tb-large', rows[0].map(button)),
      rows[1].length > 0 && h('div.tb-small', rows[1].map(button)),
    );
  }
}
