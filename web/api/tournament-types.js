// The API's types for tournaments and matches, with only the fields that the page uses.

/** @import { Ref, Skill } from './types.js' */

/** @typedef {'knockout' | 'round_robin' | 'ladder'} Format */

/**
 * @typedef {object} Tournament
 * @property {string} id
 * @property {string} name
 * @property {Format} format
 * @property {'fighters' | 'creatures'} kind
 * @property {'open' | 'running' | 'finished' | 'cancelled'} status
 * @property {Ref | null} host
 * @property {boolean} house
 * @property {number} entries
 * @property {number} entries_per_player
 * @property {number | null} round
 * @property {number | null} rounds
 * @property {number} round_seconds
 * @property {string | null} next_round_at
 * @property {number} matches_per_day
 * @property {number[]} prizes
 * @property {'daily' | 'weekly' | 'monthly' | null} repeat
 * @property {Ref[]} winners
 * @property {string | null} starts_at
 * @property {string | null} ends_at
 * @property {string | null} ended_at
 */

/**
 * The API's schema calls this a tournament's Standing.
 * @typedef {object} Entry
 * @property {number} rank
 * @property {Ref} entrant
 * @property {Ref | null} owner
 * @property {number} points
 * @property {number} played
 * @property {number} bouts_won
 * @property {number | null} matches_left
 * @property {boolean} withdrawn
 * @property {number} prize
 */

/**
 * @typedef {object} Match
 * @property {string} id
 * @property {Ref} tournament
 * @property {number | null} round
 * @property {number | null} slot
 * @property {'pending' | 'played' | 'walkover' | 'cancelled'} status
 * @property {Ref} challenger
 * @property {Ref} opponent
 * @property {Ref | null} winner
 * @property {{skill: Skill, winner: Ref}[]} bouts
 * @property {number | null} turns_played
 * @property {string} created_at
 * @property {string | null} played_at
 */

export {};
