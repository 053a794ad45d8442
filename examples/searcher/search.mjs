// A strong way to choose: play each option out to the battle's end several times, and take the best.
// It sees only its Turn and the catalog.

/** @import { BattleMember, Catalog, Lineup, Turn } from '../../clients/js/index.js' */
/** @import { Action, Member, Random, Team } from './model.mjs' */
import { activeOf, copyOf, isBeaten, moveOf, playTurn, shareLeft, shareOf } from './model.mjs';

const MAX_MOVES = 4;
/** What the lead in hit points counts for, beside a win. It tells a close result from a clear one. */
const LEAD_WEIGHT = 0.5;
/** A Turn says that a member is poisoned, but not how badly. */
const USUAL_POISON = 0.12;
/** @type {Action} */
const NOTHING = { move: -1, to: -1 };

/**
 * @param {Catalog} catalog
 * @param {Turn} turn
 * @param {number} playouts For each option. More is stronger, and slower.
 * @returns {string} A choice. It never uses an item or flees.
 */
export function search(catalog, { battle, side, moves, options }, playouts) {
  const choices = options.map(({ choice }) => choice).filter((choice) => !/^(item:|flee)/.test(choice));
  if (choices.length === 1 || !battle.teams) return choices[0];
  const [ours, theirs] = [
    battle.teams[side],
    battle.teams[side === 'challenger' ? 'opponent' : 'challenger'],
  ];

  const team = teamOf(catalog, ours, theirs, moves);
  const actions = choices.map((choice) => actionOf(choice, team));
  const scores = choices.map(() => 0);
  const isOpen = theirs.members.every((member) => member.moves);
  let foes;
  for (let playout = 0; playout < playouts; playout++) {
    // Every option meets the same guess and the same luck, so that they compare fairly.
    if (!foes || !isOpen) {
      const guess = theirs.members.map((member) => member.moves ?? guessMoves(catalog, member));
      foes = teamOf(catalog, theirs, ours, guess);
    }
    const seed = Math.random();
    for (const [index, action] of actions.entries()) {
      scores[index] += playOut(copyOf(team), action, copyOf(foes), battle.turns_left ?? 0, seeded(seed));
    }
  }
  return choices[scores.indexOf(Math.max(...scores))];
}

/**
 * @param {Catalog} catalog
 * @param {Lineup} lineup
 * @param {Lineup} opposing
 * @param {{id: string, uses_left: number | null}[][]} moves Each member's.
 * @returns {Team}
 */
function teamOf(catalog, { members, active }, opposing, moves) {
  /** @type {(member: BattleMember, index: number) => Member} */
  const memberOf = (member, index) => ({
    hitPoints: member.hit_points,
    maxHitPoints: member.max_hit_points,
    speed: member.speed,
    poison: member.poisoned ? shareOf(USUAL_POISON, member.max_hit_points) : 0,
    moves: moves[index].map(({ id }) => moveOf(catalog, id, member, opposing.members)),
    uses: moves[index].map(({ uses_left }) => uses_left ?? Infinity),
  });
  return { members: members.map(memberOf), active, stages: members[active].stages, guards: false };
}

/**
 * The moves that it has made, and others at random from those that its species learns.
 * @param {Catalog} catalog
 * @param {BattleMember} member
 */
function guessMoves(catalog, { species_id, moves_seen }) {
  const ids = [...moves_seen];
  const unseen = Object.keys(catalog.species[species_id].moves).filter((id) => !ids.includes(id));
  while (ids.length < MAX_MOVES && unseen.length > 0) {
    ids.push(...unseen.splice(Math.floor(Math.random() * unseen.length), 1));
  }
  return ids.map((id) => ({ id, uses_left: catalog.moves[id].uses }));
}

/** @type {(choice: string, team: Team) => Action} */
function actionOf(choice, team) {
  const [kind, what] = choice.split(':');
  if (kind === 'move') return { move: activeOf(team).moves.findIndex(({ id }) => id === what), to: -1 };
  return kind === 'switch' ? { move: -1, to: Number(what) } : NOTHING;
}

/**
 * Takes `first`, lets both sides play greedily from there, and scores the result for `team`.
 * @type {(team: Team, first: Action, foes: Team, turns: number, random: Random) => number}
 */
function playOut(team, first, foes, turns, random) {
  playTurn(team, first, foes, greedy(foes, team), random);
  for (let turn = 1; turn < turns && !isBeaten(team) && !isBeaten(foes); turn++) {
    playTurn(team, greedy(team, foes), foes, greedy(foes, team), random);
  }
  const lead = shareLeft(team) - shareLeft(foes);
  return Math.sign(lead) / 2 + LEAD_WEIGHT * lead;
}

/**
 * The move with the most expected damage, or the replacement that has it.
 * @type {(team: Team, foes: Team) => Action}
 */
function greedy(team, foes) {
  const mustReplace = activeOf(team).hitPoints === 0;
  if (!mustReplace && activeOf(foes).hitPoints === 0) return NOTHING;
  let best = NOTHING;
  let most = -1;
  for (let index = 0; index < team.members.length; index++) {
    const { hitPoints, moves, uses } = team.members[index];
    if (hitPoints === 0 || (!mustReplace && index !== team.active)) continue;
    for (let move = 0; move < moves.length; move++) {
      const expected = uses[move] > 0 ? moves[move].damage[foes.active] * moves[move].accuracy : 0;
      if (expected <= most || (uses[move] === 0 && !mustReplace)) continue;
      most = expected;
      best = mustReplace ? { move: -1, to: index } : { move, to: -1 };
    }
  }
  return best;
}

/**
 * A small generator that repeats itself, which Math.random cannot be made to do.
 * @param {number} seed From 0 to 1.
 * @returns {Random}
 */
function seeded(seed) {
  let state = (seed * 2 ** 32) | 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 32 + 0.5;
  };
}
