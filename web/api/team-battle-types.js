// The types of team battles, with only the fields that the page uses.

/** @import { Battle, CreatureType, Ref } from './types.js' */

/** @typedef {'challenger' | 'opponent'} Side */
/** @typedef {'attack' | 'defense' | 'speed'} Figure */
/** @typedef {'neutral' | 'vulnerable' | 'resisted'} Matchup */
/** @typedef {Ref & {owner: Ref, dealt: boolean, rating: number, members: {species_id: string}[]}} BattleTeam */

/**
 * @typedef {object} Member
 * @property {string} species_id
 * @property {string} name
 * @property {CreatureType} type
 * @property {number} level
 * @property {number} hit_points
 * @property {number} max_hit_points
 * @property {number} attack
 * @property {number} defense
 * @property {number} speed
 * @property {Record<Figure, number>} stages
 * @property {boolean} poisoned
 * @property {string[]} moves_seen
 */

/** @typedef {{active: number, has_chosen: boolean, members: Member[]}} Lineup */
/** @typedef {Record<Side, Lineup>} Lineups */

/**
 * One thing that happened to one member. Its `kind` says which of the optional fields it has.
 * @typedef {object} Step
 * @property {string} kind
 * @property {Side} side
 * @property {number} member
 * @property {string} [move_id]
 * @property {number} [amount]
 * @property {number} [hit_points]
 * @property {Matchup} [matchup]
 * @property {boolean} [critical]
 * @property {Figure} [figure]
 * @property {number} [stages]
 * @property {string} summary
 */

/**
 * Each is null until the battle has begun.
 * @typedef {object} TeamBattleFields
 * @property {'teams'} kind
 * @property {Battle['ending'] | 'decision' | 'caught' | 'fled'} ending
 * @property {number | null} turn
 * @property {number | null} turns_left
 * @property {Lineups | null} teams
 * @property {boolean | null} rated
 * @property {number | null} rating_change
 * @property {string | null} region
 * @property {number | null} experience
 * @property {Ref | null} caught
 */

/** @typedef {Omit<Battle, 'kind' | 'ending'> & TeamBattleFields} TeamBattle */
/** @typedef {Battle | TeamBattle} AnyBattle */

/**
 * @typedef {object} HeldEffect
 * @property {number} [heal]
 * @property {number} [drain]
 * @property {Figure} [raise]
 * @property {Figure} [lower]
 * @property {number} [stages]
 * @property {number} [poison]
 * @property {boolean} [guard]
 */

/**
 * @typedef {object} HeldMove
 * @property {string} id
 * @property {string} name
 * @property {CreatureType | null} type
 * @property {number} power
 * @property {number} accuracy
 * @property {number} priority
 * @property {HeldEffect | null} effect
 * @property {number | null} uses_left
 */

/** @typedef {{choice: string, label: string, damage?: number, matchup?: Matchup, chance?: number}} TurnOption */

/**
 * A battle as one team sees it.
 * @typedef {object} Turn
 * @property {TeamBattle} battle
 * @property {Ref} team
 * @property {Side} side
 * @property {number} turn
 * @property {HeldMove[][]} moves
 * @property {TurnOption[]} options
 */

export {};
