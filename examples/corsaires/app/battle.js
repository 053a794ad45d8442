// A battle against a wild creature. The server lists the legal choices, so the app has no rules in it.

import { call } from './api.js';
import { attempt, el } from './dom.js';

/**
 * @typedef {{name: string, level: number, hit_points: number, max_hit_points: number}} Member
 * @typedef {{active: number, members: Member[]}} Lineup
 * @typedef {{choice: string, label: string, damage?: number | null, chance?: number | null}} Option
 */

/**
 * @typedef {object} Turn A battle as the player's team sees it.
 * @property {{id: string}} team
 * @property {number} turn
 * @property {Option[]} options
 * @property {{id: string, status: string, summary: string, experience: number | null,
 *   last_turn: {summary: string}[], teams: {challenger: Lineup, opponent: Lineup}}} battle
 */

const PERCENT = new Intl.NumberFormat('fr', { style: 'percent' });

/** @param {Lineup} lineup */
function gauge({ active, members }) {
  const { name, level, hit_points: value, max_hit_points: max } = members[active];
  return el('label', {}, `${name}, niveau ${level} : ${value} / ${max}`, el('meter', { max, value }));
}

/** @param {Option} option */
function caption({ label, damage, chance }) {
  if (chance) return `${label} (${PERCENT.format(chance)})`;
  return damage ? `${label} (−${damage})` : label;
}

/**
 * Shows each turn in `stage`, and calls `onEnd` with the last turn's story.
 * @param {HTMLElement} stage
 * @param {Turn} turn
 * @param {(story: string) => Promise<void>} onEnd
 */
export async function playBattle(stage, { battle, team, turn, options }, onEnd) {
  const story = battle.last_turn.map(({ summary }) => summary).join(' ');
  if (battle.status !== 'active') {
    const gain = battle.experience ? ` Expérience : +${battle.experience}.` : '';
    return onEnd(`${story} ${battle.summary}${gain}`);
  }

  /** @param {string} choice */
  async function choose(choice) {
    const next = await call('POST', `battles/${battle.id}/choices`, { team: team.id, turn, choice });
    await playBattle(stage, next, onEnd);
    stage.focus();
  }

  const buttons = options.map((option) =>
    el('button', { onclick: () => attempt(() => choose(option.choice)) }, caption(option)),
  );
  stage.replaceChildren(
    el('div', { className: 'row' }, gauge(battle.teams.challenger), gauge(battle.teams.opponent)),
    el('p', {}, story || battle.summary),
    el('div', { className: 'choices' }, ...buttons),
  );
}
