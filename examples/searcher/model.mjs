// A quick copy of the rules in docs/teams.md, for trying turns out. It uses the default factors of `[teams]`.

/** @import { BattleMember, Catalog, MoveEffect, Stages } from '../../clients/js/index.js' */

/**
 * @typedef {object} Move
 * @property {string} id
 * @property {number} accuracy
 * @property {number} priority
 * @property {MoveEffect | null} effect
 * @property {number[]} damage To each opposing member, before stages and rounding.
 */

/**
 * @typedef {object} Member
 * @property {number} hitPoints
 * @property {number} maxHitPoints
 * @property {number} speed
 * @property {number} poison What it loses in each turn.
 * @property {Move[]} moves
 * @property {number[]} uses Those left of each move.
 */

/** @typedef {{members: Member[], active: number, stages: Stages, guards: boolean}} Team */
/** @typedef {{move: number, to: number}} Action The index of a move, or of a member to switch to, or -1. */
/** @typedef {() => number} Random From 0 to 1. */

const [VULNERABLE, RESISTED, CRITICAL, CRITICAL_CHANCE, MAX_STAGE] = [2, 0.5, 1.5, 0.05, 4];

/**
 * @param {Catalog} catalog
 * @param {string} id
 * @param {BattleMember} user
 * @param {BattleMember[]} targets
 * @returns {Move}
 */
export function moveOf(catalog, id, user, targets) {
  const { type, power, accuracy, priority, effect } = catalog.moves[id];
  const damage = targets.map((target) => {
    const { vulnerable_to, resists } = catalog.types[target.type];
    const matchup = !type
      ? 1
      : vulnerable_to.includes(type)
        ? VULNERABLE
        : resists.includes(type)
          ? RESISTED
          : 1;
    return (((power * (user.level + 25)) / 75) * user.attack * matchup) / target.defense;
  });
  return { id, accuracy, priority, effect, damage };
}

/** @type {(team: Team) => Team} */
export const copyOf = ({ members, active, stages }) => ({
  members: members.map(({ hitPoints, maxHitPoints, speed, poison, moves, uses }) => {
    return { hitPoints, maxHitPoints, speed, poison, moves, uses: uses.slice() };
  }),
  active,
  stages: { attack: stages.attack, defense: stages.defense, speed: stages.speed },
  guards: false,
});

/** @type {(team: Team) => Member} */
export const activeOf = (team) => team.members[team.active];

/** @type {(team: Team) => boolean} */
export const isBeaten = (team) => team.members.every((member) => member.hitPoints === 0);

/** @param {Team} team */
export function shareLeft({ members }) {
  const left = members.reduce((sum, member) => sum + member.hitPoints, 0);
  return left / members.reduce((sum, member) => sum + member.maxHitPoints, 0);
}

/** @type {(stage: number) => number} */
const factorOf = (stage) => (stage >= 0 ? (2 + stage) / 2 : 2 / (2 - stage));

/** @type {(share: number, whole: number) => number} */
export const shareOf = (share, whole) => Math.max(1, Math.floor(share * whole));

/**
 * Plays one turn, and changes both teams.
 * @param {Team} one
 * @param {Action} first What `one` does.
 * @param {Team} other
 * @param {Action} second
 * @param {Random} random
 */
export function playTurn(one, first, other, second, random) {
  const isReplacing = activeOf(one).hitPoints === 0 || activeOf(other).hitPoints === 0;
  begin(one, first);
  begin(other, second);
  if (isReplacing) return;
  if (
    (priorityOf(one, first) - priorityOf(other, second) || speedOf(one) - speedOf(other) || random() - 0.5) >
    0
  ) {
    makeMove(one, first, other, random);
    makeMove(other, second, one, random);
  } else {
    makeMove(other, second, one, random);
    makeMove(one, first, other, random);
  }
  lose(activeOf(one), activeOf(one).poison);
  lose(activeOf(other), activeOf(other).poison);
}

/** @type {(team: Team, action: Action) => number} */
const priorityOf = (team, { move }) => (move < 0 ? 0 : activeOf(team).moves[move].priority);

/** @type {(team: Team) => number} */
const speedOf = (team) => activeOf(team).speed * factorOf(team.stages.speed);

/** @type {(team: Team, action: Action) => void} */
function begin(team, { to }) {
  team.guards = false;
  if (to < 0) return;
  team.active = to;
  team.stages = { attack: 0, defense: 0, speed: 0 };
}

/** @type {(team: Team, action: Action, foes: Team, random: Random) => void} */
function makeMove(team, { move }, foes, random) {
  const user = activeOf(team);
  const target = activeOf(foes);
  if (move < 0 || user.hitPoints === 0) return;
  user.uses[move]--;
  const { damage, accuracy, effect } = user.moves[move];
  const base = (damage[foes.active] * factorOf(team.stages.attack)) / factorOf(foes.stages.defense);
  if (foes.guards && (base > 0 || effect?.lower || effect?.poison)) return;
  if (random() >= accuracy) return;
  const dealt = base > 0 ? lose(target, shareOf(random() < CRITICAL_CHANCE ? CRITICAL : 1, base)) : 0;
  if (!effect) return;

  const { heal, drain, raise, lower, stages = 0, poison, guard } = effect;
  const gain = heal ? shareOf(heal, user.maxHitPoints) : drain && dealt ? shareOf(drain, dealt) : 0;
  user.hitPoints = Math.min(user.maxHitPoints, user.hitPoints + gain);
  if (raise) team.stages[raise] = Math.min(MAX_STAGE, team.stages[raise] + stages);
  if (lower) foes.stages[lower] = Math.max(-MAX_STAGE, foes.stages[lower] - stages);
  if (poison) target.poison ||= shareOf(poison, target.maxHitPoints);
  if (guard) team.guards = true;
}

/** @type {(member: Member, most: number) => number} */
function lose(member, most) {
  const lost = Math.min(most, member.hitPoints);
  member.hitPoints -= lost;
  return lost;
}
