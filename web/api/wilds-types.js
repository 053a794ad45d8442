// The types of species, teams, items and regions, with only the fields that the page uses.

/** @import { CreatureType, Ref } from './types.js' */

/** @typedef {{name: string, description: string | null, retired: boolean}} Entry */

/**
 * @typedef {object} MoveEffect
 * @property {number} [heal]
 * @property {number} [drain]
 * @property {number} [poison]
 * @property {boolean} [guard]
 * @property {string} [raise]
 * @property {string} [lower]
 * @property {number} [stages]
 */

/**
 * @typedef {object} MoveFields
 * @property {CreatureType | null} type
 * @property {number} power
 * @property {number} accuracy
 * @property {number} priority
 * @property {number | null} uses
 * @property {MoveEffect | null} effect
 */

/**
 * @typedef {object} SpeciesFields
 * @property {string | null} picture
 * @property {CreatureType} type
 * @property {number} hit_points
 * @property {number} attack
 * @property {number} defense
 * @property {number} speed
 * @property {Record<string, number>} moves The level at which each is learned.
 * @property {{level: number, into: string} | null} evolves
 * @property {boolean} starter
 */

/**
 * @typedef {object} ItemFields
 * @property {string | null} picture
 * @property {number | null} price
 * @property {{catch?: number, heal?: number} | null} effect
 */

/**
 * @typedef {object} RegionFields
 * @property {string | null} picture
 * @property {[number, number]} levels
 * @property {Record<string, number>} species Weights.
 * @property {string | null} needs
 */

/** @typedef {Entry & MoveFields} Move */
/** @typedef {Entry & SpeciesFields} Species */
/** @typedef {Entry & ItemFields} Item */
/** @typedef {Entry & RegionFields} Region */

/** @typedef {{creature: Ref, species_id: string, type: CreatureType, level: number}} TeamMember */

/**
 * @typedef {object} Team
 * @property {string} id
 * @property {string} name
 * @property {Ref} owner
 * @property {boolean} dealt
 * @property {TeamMember[]} members
 * @property {number} rating
 * @property {number} wins
 * @property {number} losses
 * @property {boolean} auto_accept
 * @property {boolean} house
 */

/** @typedef {{creature: Ref, moves: string[], default: boolean}} MemberMoves */
/** @typedef {{opponent: Team, blocked_by: string | null, retry_at: string | null, at_once: boolean}} TeamOpponent */

export {};
