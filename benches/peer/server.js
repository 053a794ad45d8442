// What a user would otherwise write: the benchmark's routes on Fastify, with Tiltyard's answers.
// It keeps no leaderboards, events, metrics or index of history, and its receipts never expire.
//
//     node server.js memory | each FILE | group FILE
import { hash, randomBytes, randomUUID } from 'node:crypto';
import Fastify from 'fastify';
import { inGroups, oneByOne } from './journal.js';

/**
 * @typedef {{ id: string, name: string }} Ref
 * @typedef {Record<string, number>} Skills
 * @typedef {{ name: string, age: number, wealth: number, skills: Skills }} NewFighter
 * @typedef {NewFighter & Ref & { owner: Ref, wins: number, losses: number, rating: number, at: string }} Fighter
 * @typedef {[id: string, wealth: number, wins: number, losses: number, rating: number]} Figures
 * @typedef {[id: string, at: string, skill: string, challengerWon: boolean, ...sides: Figures[]]} Outcome
 */

const [mode, file] = process.argv.slice(2);
const journal = mode === 'each' ? oneByOne(file) : inGroups(mode === 'memory' ? ':memory:' : file);
/** @type {Map<string, Ref>} By the hash of a token. */
const players = new Map();
/** @type {Map<string, Fighter>} */
const fighters = new Map();

/** @param {import('fastify').FastifyRequest} request */
const caller = (request) => players.get(hash('sha256', request.headers.authorization ?? ''));

/** @param {Ref} it */
const ref = ({ id, name }) => ({ id, name });

/** @param {Fighter} it */
const show = ({ id, name, age, wealth, owner, wins, losses, rating, at }) => ({
  id, name, age, adult: true, wealth, owner, spendable: 0, kind: 'fighter', description: 'Fighter is a Fighter',
  vulnerable: true, spell_prepared: false, traveling: false, can_return_at: null, hit_points: 60, max_hit_points: 60,
  incapacitated: false, battle_id: null, pending_challenges: 0, wins, losses, rating, auto_accept: false,
  house: false, respite_until: null, summary: `${name}, a fighter aged ${age}, has wealth ${wealth}.`, created_at: at,
});

/**
 * Changes both fighters, and gives the winner and the loser.
 * @param {Fighter[]} pair
 * @param {string} skill
 */
function fight([one, other], skill) {
  const lead = one.skills[skill] - other.skills[skill] || Math.random() - 0.5;
  const [winner, loser] = lead > 0 ? [one, other] : [other, one];
  const points = Math.round(32 / (1 + 10 ** ((winner.rating - loser.rating) / 400)));
  for (const { skills } of [one, other]) {
    if (Math.random() < 0.5) skills[skill] = Math.min(10, skills[skill] + 1);
  }
  winner.wealth += 10;
  winner.rating += points;
  winner.wins += 1;
  loser.wealth = Math.max(0, loser.wealth - 10);
  loser.rating -= points;
  loser.losses += 1;
  return [winner, loser];
}

/** @param {string} text */
const digest = (text) => hash('sha256', text, 'buffer').subarray(0, 16);

/** @type {(it: Fighter) => Figures} */
const figures = ({ id, wealth, wins, losses, rating }) => [id, wealth, wins, losses, rating];

/**
 * Renders a fight, the first time or again.
 * @param {import('fastify').FastifyReply} reply
 * @param {Outcome} outcome
 */
function answer(reply, [id, at, skill, challengerWon, ...then]) {
  const [one, other] = then.map(([id, wealth, wins, losses, rating]) => (
    { .../** @type {Fighter} */ (fighters.get(id)), wealth, wins, losses, rating }
  ));
  const [winner, loser] = challengerWon ? [one, other] : [other, one];
  reply.code(201).header('location', `/challenges/${id}`).header('access-control-allow-origin', '*');
  const summary = `${winner.name} defeated ${loser.name} with the ${skill}, and won 10.`;
  const sides = [ref(one), ref(other)];
  return {
    challenge: {
      id, status: 'fought', skill, challenger: sides[0], opponent: sides[1], fight_id: id, blocked_by: null,
      withdrawable: false, summary, created_at: at, expires_at: null, ended_at: at,
    },
    fight: {
      id, skill, challenger: sides[0], opponent: sides[1], winner: ref(winner), loser: ref(loser), prize: 10, loss: 10,
      terms: 'stake', purse: 0, rating_change: 16, summary, fought_at: at,
    },
    challenger: show(one),
    opponent: show(other),
    summary,
  };
}

const app = Fastify();

app.post('/players', (request, reply) => {
  const player = { id: randomUUID(), name: /** @type {Ref} */ (request.body).name };
  const token = `tilt_${randomBytes(32).toString('base64url')}`;
  players.set(hash('sha256', `Bearer ${token}`), player);
  reply.code(201).send({ player, token });
});

app.post('/fighters', (request, reply) => {
  const owner = caller(request);
  if (!owner) return reply.code(401).send();
  const { name, age, wealth, skills } = /** @type {NewFighter} */ (request.body);
  const at = new Date().toISOString();
  const fighter = { id: randomUUID(), name, age, wealth, skills, owner, wins: 0, losses: 0, rating: 1500, at };
  fighters.set(fighter.id, fighter);
  return reply.code(201).send(show(fighter));
});

const body = {
  type: 'object',
  required: ['opponent', 'skill'],
  properties: { opponent: { type: 'string' }, skill: { enum: ['spear', 'unarmed_combat', 'mace', 'broadsword'] } },
};

app.post('/fighters/:id/challenges', { schema: { body } }, async (request, reply) => {
  const { opponent, skill } = /** @type {{ opponent: string, skill: string }} */ (request.body);
  const one = fighters.get(/** @type {Ref} */ (request.params).id);
  const other = fighters.get(opponent);
  if (!one || !other) return reply.code(404).send();
  if (one.owner !== caller(request)) return reply.code(403).send();
  if (one === other || !one.wealth || !other.wealth) return reply.code(409).send();

  const key = request.headers['idempotency-key'];
  const keyed = key && { key: digest(`${one.owner.id} ${key}`), request: digest(`${one.id} ${opponent} ${skill}`) };
  const earlier = keyed && journal.find(keyed.key);
  if (earlier) {
    const first = await earlier;
    if (!first.request.equals(keyed.request)) return reply.code(422).send();
    return answer(reply.header('idempotent-replayed', 'true'), JSON.parse(first.outcome));
  }

  const [winner, loser] = fight([one, other], skill);
  const [id, at] = [randomUUID(), new Date().toISOString()];
  /** @type {Outcome} */
  const outcome = [id, at, skill, winner === one, figures(one), figures(other)];
  await journal.keep({
    fight: { id, skill, at, winner: winner.id, loser: loser.id, levels: [winner.skills[skill], loser.skills[skill]] },
    receipt: keyed ? { ...keyed, outcome: JSON.stringify(outcome) } : undefined,
  });
  return answer(reply, outcome);
});

console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
