// The types of `GET /catalog`. Each table is an object by id, and includes its retired entries.

/** @import { CreatureType, Kind, Skill } from './types.js' */
/** @import { Item, Move, Region, Species } from './wilds-types.js' */

/** @typedef {'wealth' | 'fighter' | 'creature' | 'house'} Term */

/**
 * @typedef {object} Theme
 * @property {string} title
 * @property {string | null} tagline
 * @property {string} language
 * @property {string | null} color
 * @property {string | null} picture
 */

/**
 * @typedef {object} CatalogType
 * @property {string} name
 * @property {string | null} color
 * @property {string} letters
 * @property {CreatureType[]} resists
 * @property {CreatureType[]} vulnerable_to
 * @property {boolean} retired
 */

/**
 * @typedef {object} Catalog
 * @property {Theme} theme
 * @property {Record<Skill, {name: string}>} skills
 * @property {Record<Kind, {name: string}>} kinds
 * @property {Record<CreatureType, CatalogType>} types
 * @property {Record<string, Move>} moves
 * @property {Record<string, Species>} species
 * @property {Record<string, Item>} items
 * @property {Record<string, Region>} regions
 * @property {Record<Term, {singular: string, plural: string}>} words
 */

export {};
