// Cuts a team battle's turns into beats. A beat is what is shown at once, such as a move and its damage.

/** @import { Lineups, Step, WorldEvent } from '../api/types.js' */

/**
 * @typedef {object} Beat
 * @property {number} turn
 * @property {Step[]} steps
 * @property {Lineups} teams As they are afterwards.
 */

/** The kinds of step that begin a beat. Any other follows from the one before it. */
const OPENERS = [
  'switched',
  'used_item',
  'moved',
  'poison_damage',
  'down',
  'passed',
  'fled',
  'caught',
  'broke_free',
];

/**
 * @param {Lineups} teams
 * @param {Step} step
 */
function apply(teams, { kind, side, member: index, hit_points, move_id, figure, stages }) {
  const lineup = teams[side];
  const member = lineup.members[index];
  member.hit_points = hit_points ?? member.hit_points;
  if (kind === 'poisoned') member.poisoned = true;
  if (figure) member.stages[figure] += stages ?? 0;
  if (move_id && !member.moves_seen.includes(move_id)) member.moves_seen.push(move_id);
  if (kind === 'switched') {
    lineup.members[lineup.active].stages = { attack: 0, defense: 0, speed: 0 };
    lineup.active = index;
  }
}

/**
 * The first beat is the start, and has no steps. There are none if history no longer holds the start.
 * @param {WorldEvent[]} events The battle's, oldest first.
 * @param {number} lastTurn Events of later turns are left out.
 */
export function beatsOf(events, lastTurn) {
  const start = events.find(({ type }) => type === 'battle.started')?.data.battle;
  if (start?.kind !== 'teams' || !start.teams) return [];
  /** @type {Beat} */
  let beat = { turn: 0, steps: [], teams: start.teams };
  const beats = [beat];
  for (const {
    data: { turn = 0, steps = [] },
  } of events) {
    for (const step of turn <= lastTurn ? steps : []) {
      if (turn !== beat.turn || OPENERS.includes(step.kind)) {
        beat = { turn, steps: [], teams: structuredClone(beat.teams) };
        beats.push(beat);
      }
      beat.steps.push(step);
      apply(beat.teams, step);
    }
  }
  return beats;
}
