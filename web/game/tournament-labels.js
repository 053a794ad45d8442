// Display text and small predicates for tournaments.

/** @import { Match, Ref, Tournament, TournamentFormat } from '../api/types.js' */
import { formatNumber, pluralize, timeLeft } from '../ui/format.js';
import { countOf, withNouns } from './nouns.js';

/** @type {Record<TournamentFormat, {name: string, blurb: string}>} */
export const FORMATS = {
  knockout: { name: 'Knockout', blurb: 'The draw is by lot. Lose once, and you are out.' },
  round_robin: { name: 'Round robin', blurb: 'Everyone meets everyone. Each win is a point.' },
  ladder: { name: 'Ladder', blurb: 'Draw a rival when you like. Each win is a point.' },
};

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
/** @type {Record<string, string>} */
const SUFFIXES = { one: 'st', two: 'nd', few: 'rd', other: 'th' };

/** @param {number} place */
export const ordinal = (place) => `${place}${SUFFIXES[ORDINALS.select(place)]}`;

/** @param {Tournament} tournament */
export const hasEnded = ({ status }) => status === 'finished' || status === 'cancelled';

/** @param {Tournament} tournament */
export const takesEntries = ({ status, format }) =>
  status === 'open' || (status === 'running' && format === 'ladder');

/** @param {Tournament} tournament */
export const entrantPlaceholder = ({ kind }) =>
  ({ fighters: '{fighter}', creatures: '{creature}', teams: 'team' })[kind];

/** @param {Tournament} tournament */
export const prizeNoun = ({ kind }) => (kind === 'fighters' ? withNouns('{wealth}') : 'experience');

/** @param {Tournament} tournament */
export function countEntries({ kind, entries }) {
  if (kind === 'teams') return pluralize(entries, 'team');
  return countOf(entries, kind === 'fighters' ? 'fighter' : 'creature');
}

/** @param {Tournament} tournament */
export function formatAndSize(tournament) {
  const { format, live } = tournament;
  return `${FORMATS[format].name}${live ? ', live' : ''} · ${countEntries(tournament)}`;
}

/**
 * @param {Tournament} tournament
 * @param {number} round
 */
export function roundName({ format, rounds }, round) {
  return (format === 'knockout' && LAST_ROUNDS[(rounds ?? 0) - round]) || `Round ${formatNumber(round)}`;
}

/**
 * The tournament's status, and when its next step happens.
 * @param {Tournament} tournament
 */
export function progressText({ status, live, round, rounds, starts_at, next_round_at, ends_at }) {
  if (status === 'finished') return 'Finished';
  if (status === 'cancelled') return 'Cancelled';
  if (status === 'open') return starts_at ? `Starts in ${timeLeft(starts_at)}` : 'Starts when the host says';
  if (!round) return ends_at ? `Ends in ${timeLeft(ends_at)}` : 'Runs until the host finishes it';
  const stage = `Round ${round} of ${rounds}`;
  return next_round_at ? `${stage} ${live ? 'begins' : 'is played'} in ${timeLeft(next_round_at)}` : stage;
}

/**
 * @param {Match} match
 * @param {Ref} side
 */
export const rivalOf = ({ challenger, opponent }, side) =>
  side.id === challenger.id ? opponent : challenger;

/**
 * @param {Match} match
 * @param {Ref} side
 */
export function boutsWon({ bouts, battles_won, challenger }, side) {
  if (battles_won) return battles_won[side.id === challenger.id ? 'challenger' : 'opponent'];
  return bouts.filter(({ winner }) => winner.id === side.id).length;
}

/**
 * Whether it has several bouts or battles, and so a score.
 * @param {Match} match
 */
export const hasScore = ({ bouts, battles }) => bouts.length > 1 || battles.length > 1;

/**
 * Where its battles can be watched, if it has any.
 * @param {Match} match
 */
export function battlesHref({ id, battles }) {
  if (battles.length === 0) return null;
  return battles.length === 1 ? `#/battles/${battles[0].id}` : `#/matches/${id}`;
}
