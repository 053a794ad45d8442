// The game's terms, and the section of the rule book that explains each.

import { hasSpecies, hasWilds, catalog, offered } from '../state/catalog.js';
import { world } from '../state/world.js';

const hasHouseTournaments = () => world.rules.house.ladder !== 'none' || world.rules.house.cup !== 'none';

/**
 * Each term's section, by the anchor of its heading. The book leaves out a rule that the world has turned off,
 * so such a term also has a test of whether it is on.
 * @satisfies {Record<string, [anchor: string, isOn?: () => unknown]>}
 */
export const TERMS = {
  auto: ['battles'],
  battle: ['battles'],
  bout: ['bouts'],
  cap: ['daily-caps', () => world.rules.daily.winnings || world.rules.daily.experience],
  challenge: ['challenges'],
  cup: ['the-houses-tournaments', hasHouseTournaments],
  dealt: ['teams', hasSpecies],
  evolution: ['evolution', () => world.rules.entry.creatures === 'any'],
  experience: ['levels'],
  house: ['the-house', () => world.rules.house.fighters],
  item: ['items', () => offered(catalog.items).length],
  ladder: ['ladders'],
  prize: ['prizes'],
  purse: ['the-purse', () => world.rules.fights.purse],
  rating: ['fights'],
  'rematch wait': ['the-rematch-wait', () => world.rules.fights.rematch_seconds],
  respite: ['the-respite', () => world.rules.fights.respite_seconds],
  'sealed skill': ['bouts'],
  'sign-up limit': ['signing-up', () => world.rules.entry.signups_per_hour],
  skill: ['skill-levels-can-never-be-read-back'],
  stake: ['fights'],
  'standing order': ['standing-orders'],
  strike: ['strikes'],
  'team battle': ['team-battles', hasSpecies],
  'tie-break': ['ladders'],
  travel: ['travel'],
  type: ['types'],
  upset: ['fights'],
  walkover: ['walkovers'],
  'wild creature': ['wild-creatures', () => world.rules.house.wild_creatures],
  wilds: ['the-wilds', () => hasSpecies() && hasWilds()],
};

/** @typedef {keyof typeof TERMS} GameTerm */

/**
 * The anchor of the term's section, or null if this world's rule book has none.
 * @param {GameTerm} name
 */
export function sectionOf(name) {
  /** @type {[string, (() => unknown)?]} */
  const [anchor, isOn] = TERMS[name];
  return !isOn || isOn() ? anchor : null;
}
