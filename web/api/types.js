// The API's response types, with only the fields that the page uses. /docs lists every field.

/** @import { AnyBattle, Step } from './team-battle-types.js' */

/** @typedef {{id: string, name: string}} Ref */
/** @typedef {'fighter' | 'wizard' | 'warrior' | 'knight_errant'} Kind */
/** @typedef {string} Skill An id in the catalog. */
/** @typedef {string} CreatureType An id in the catalog. */
/** @typedef {'same_type' | 'resisted' | 'vulnerable' | 'neutral'} Effect */
/** @typedef {'open' | 'players' | 'invite' | 'closed'} Access */
/** @typedef {'stake' | 'purse' | 'respite' | 'friendly'} Terms */
/** @typedef {'rating' | 'wealth' | 'wins' | 'creatures' | 'teams'} Board */

/**
 * @template T
 * @typedef {{items: T[], next: string | null}} Page
 */

/**
 * @typedef {object} Index
 * @property {string} version
 * @property {boolean} private
 * @property {string} world_id
 * @property {number} epoch
 * @property {number} seq
 * @property {number} [clock_lead_seconds]
 * @property {Record<'players' | 'fighters' | 'creatures', number>} counts
 */

/** @typedef {Ref & {suspended: boolean, external_id?: string, created_at: string}} Player */
/** @typedef {{id: string, label: string | null, created_at: string | null, current: boolean}} Token */
/** @typedef {{id: string, status: 'running' | 'done'}} Erasure */

/**
 * @typedef {object} Person
 * @property {string} id
 * @property {string} name
 * @property {number} age
 * @property {boolean} adult
 * @property {number} wealth
 * @property {Ref | null} owner
 */

/**
 * @typedef {object} Enlisted
 * @property {Kind} kind
 * @property {boolean} vulnerable
 * @property {boolean} spell_prepared
 * @property {boolean} traveling
 * @property {string | null} can_return_at
 * @property {number} hit_points
 * @property {number} max_hit_points
 * @property {boolean} incapacitated
 * @property {string | null} battle_id
 * @property {number} pending_challenges
 * @property {number} wins
 * @property {number} losses
 * @property {number} rating
 * @property {boolean} auto_accept
 * @property {boolean} house
 * @property {string | null} respite_until
 * @property {number} spendable
 */

/** @typedef {Person & Enlisted} Fighter */

/**
 * @typedef {object} Creature
 * @property {string} id
 * @property {string} species
 * @property {string | null} species_id Null, as `speed` and `moves` are, unless it is of the catalog.
 * @property {number | null} speed
 * @property {string[] | null} moves
 * @property {string | null} nickname
 * @property {number} level
 * @property {number} hit_points
 * @property {number} max_hit_points
 * @property {number} attack
 * @property {number} defense
 * @property {number} experience
 * @property {number} level_experience
 * @property {number | null} next_level_experience
 * @property {number} experience_value
 * @property {CreatureType | null} type
 * @property {boolean} evolved
 * @property {{level: number, species: string} | null} evolution
 * @property {boolean} incapacitated
 * @property {string | null} battle_id
 * @property {boolean} auto_accept
 * @property {boolean} house
 * @property {Ref | null} owner
 */

/** @typedef {Fighter | Creature} Combatant */

/**
 * The stakes of meeting an opponent now, or the reason that it is blocked.
 * @typedef {object} Prospect
 * @property {Combatant} opponent
 * @property {string | null} blocked_by
 * @property {string | null} retry_at
 * @property {boolean} at_once
 * @property {Terms | null} terms
 * @property {number} prize
 * @property {number} loss
 */

/** @typedef {{winnings: number | null, experience: number | null, resets_at: string}} Allowance */

/**
 * @typedef {object} Challenge
 * @property {string} id
 * @property {Skill} skill
 * @property {Ref} challenger
 * @property {Ref} opponent
 * @property {string | null} blocked_by
 * @property {boolean} withdrawable
 * @property {string} created_at
 * @property {string | null} expires_at
 */

/**
 * @typedef {object} Fight
 * @property {string} id
 * @property {Skill} skill
 * @property {Ref} challenger
 * @property {Ref} opponent
 * @property {Ref} winner
 * @property {number} prize
 * @property {number} loss
 * @property {Terms | null} terms
 * @property {number | null} purse
 * @property {number | null} rating_change
 * @property {string} summary
 * @property {string} fought_at
 */

/** @typedef {{challenge: Challenge, fight: Fight | null, challenger: Fighter, opponent: Fighter}} Outcome */

/**
 * @typedef {object} Battle
 * @property {string} id
 * @property {'creatures' | 'fighters'} kind
 * @property {'pending' | 'active' | 'finished' | 'declined' | 'cancelled' | 'expired'} status
 * @property {Ref} challenger
 * @property {Ref} opponent
 * @property {Ref | null} to_move
 * @property {Ref | null} winner
 * @property {boolean} challenger_auto
 * @property {boolean} opponent_auto
 * @property {number} turns_played
 * @property {string | null} expires_at
 * @property {'defeat' | 'forfeit' | 'timeout' | 'draw' | null} ending
 * @property {string} summary
 * @property {string} created_at
 * @property {string | null} ended_at
 * @property {string | null} region
 */

/** @typedef {{rank: number, score: number, id: string, name: string, owner: Ref | null}} Standing */

/**
 * The fields that are present depend on the event's type.
 * @typedef {object} EventData
 * @property {Ref} [player]
 * @property {Person} [person]
 * @property {Fighter} [fighter]
 * @property {Creature} [creature]
 * @property {Fighter} [challenger]
 * @property {Fighter} [opponent]
 * @property {Challenge} [challenge]
 * @property {Fight | null} [fight]
 * @property {AnyBattle | null} [battle]
 * @property {string} [battle_id]
 * @property {number} [turn]
 * @property {Step[]} [steps]
 * @property {Ref} [team]
 * @property {Ref} [tournament]
 * @property {{tournament: Ref, round: number | null}} [match]
 * @property {Combatant} [attacker]
 * @property {Combatant} [target]
 * @property {number} [damage]
 * @property {'hit' | 'critical' | 'miss'} [result]
 * @property {Effect | null} [effect]
 * @property {boolean} [defeated]
 * @property {number} [experience_gained]
 * @property {number} [levels_gained]
 * @property {boolean} [just_evolved]
 */

/**
 * @typedef {object} WorldEvent
 * @property {number} seq
 * @property {string} type
 * @property {string} at
 * @property {string[]} subjects
 * @property {string} summary
 * @property {EventData} data
 */

/**
 * A limit of 0 means unlimited.
 * @typedef {object} EntryRules
 * @property {Access} access
 * @property {boolean} private
 * @property {number} skill_budget
 * @property {number} max_wealth
 * @property {'any' | 'catalog'} creatures
 * @property {number} creature_budget
 * @property {number} min_experience_value
 * @property {number} max_experience_value
 * @property {number} min_evolution_level
 * @property {number} fighters_per_player
 * @property {number} creatures_per_player
 * @property {number} creations_per_day
 * @property {boolean} free_experience
 */

/**
 * @typedef {object} Rules
 * @property {EntryRules} entry
 * @property {{required: boolean}} battles
 * @property {{size: number, level: number}} teams
 * @property {{winnings: number, experience: number}} daily
 * @property {{fighters: number, wild_creatures: boolean, ladder: string, cup: string}} house
 * @property {{max_level: number, first_level_experience: number, experience_step: number}} creatures
 * @property {{min_seconds: number, treasure_chance: number, treasure_min: number, treasure_max: number}} travel
 */

export {};
