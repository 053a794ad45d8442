// A sample cast for an empty world, made through the API like anything else.

/** @import { Creature, Fighter, Kind } from '../api/types.js' */
import { write } from '../api/client.js';
import { guestsWelcome, isAdmin } from '../state/session.js';
import { world } from '../state/world.js';
import { rollCreature, rollPerson, rollSkills } from './newcomers.js';
import { SKILLS, keepsRequests, keysOf } from './words.js';

/** @type {[string, Kind][]} */
const FIGHTERS = [
  ['Tam the Miller', 'fighter'],
  ['Morwen Ashgrove', 'wizard'],
  ['Nell Quickstaff', 'fighter'],
  ['Old Corvin', 'wizard'],
  ['Brunhild Ironside', 'warrior'],
  ['Ragnar Oakshield', 'warrior'],
  ['Dame Elowen', 'knight_errant'],
  ['Sir Percival Grey', 'knight_errant'],
];
const CREATURES = [
  ['Glimmerpup', 'Aurorhound'],
  ['Duskit', 'Hexmoth'],
  ['Sproutle', 'Mossback'],
  ['Cogling', 'Voltaur'],
];

export const mayAddCast = () => world.rules.entry.access !== 'invite' || isAdmin();

export async function addCast() {
  const { entry } = world.rules;
  // Where nobody could answer for them, only those who fight at once are any use as rivals.
  const answerable = guestsWelcome();
  /** @type {{fighter: Fighter, token: string | null}[]} */
  const cast = [];
  for (const [name, kind] of FIGHTERS) {
    if (keepsRequests(kind) && !answerable) continue;
    const token = await sponsor(name);
    const body = { ...rollPerson(entry), name, kind, skills: rollSkills(entry) };
    cast.push({ fighter: await write('POST', '/fighters', body, token), token });
  }
  if (answerable) await addCreatures();

  // Each meets one listed earlier who fights at once, so that no pair meets twice and none must wait.
  const skills = keysOf(SKILLS);
  const ordinary = cast.filter(({ fighter }) => !keepsRequests(fighter.kind));
  for (const [index, { fighter, token }] of cast.slice(1).entries()) {
    const body = {
      opponent: ordinary[index % ordinary.length].fighter.id,
      skill: skills[index % skills.length],
    };
    await write('POST', `/fighters/${fighter.id}/challenges`, body, token);
  }
}

/**
 * The token to make one of the cast with: none where guests may play, so that anybody can act for them.
 * Elsewhere each gets a player of their own, since limits and rematch waits go by owner.
 * @param {string} name
 * @returns {Promise<string | null>}
 */
async function sponsor(name) {
  if (guestsWelcome()) return null;
  return (await write('POST', '/players', { name: `House of ${name}` })).token;
}

async function addCreatures() {
  /** @type {Creature[]} */
  const creatures = [];
  for (const names of CREATURES) {
    creatures.push(await write('POST', '/creatures', rollCreature(world.rules, names), null));
  }
  const proposal = { challenger: creatures[0].id, opponent: creatures[1].id, auto: true };
  const battle = await write('POST', '/battles', proposal, null);
  await write('POST', `/battles/${battle.id}/accept`, { auto: true }, null);
}
