// Every player with what they own, for an admin who runs a class.

/** @import { Page, Player, Ref } from '../api/types.js' */
import { gather } from '../api/client.js';
import { nameOf } from '../game/labels.js';
import { hasSpecies } from './catalog.js';
import { ADMIN_ID } from './session.js';

/** @typedef {'fighters' | 'creatures' | 'teams'} Kind */
/** @typedef {Player & Record<Kind, Ref[]>} Pupil What they own is oldest first. */

/** As many as a class list may have. */
export const MOST_PUPILS = 1000;
const MOST_OWNED = 5000;

/**
 * @param {Kind} kind
 * @returns {Promise<(owner: string) => Ref[]>}
 */
async function readOwned(kind) {
  const { items } =
    kind === 'teams' && !hasSpecies() ? { items: [] } : await gather(`/${kind}`, {}, MOST_OWNED);
  const byOwner = Map.groupBy(items, ({ owner }) => owner?.id);
  return (owner) => byOwner.get(owner)?.map((one) => ({ id: one.id, name: one.name ?? nameOf(one) })) ?? [];
}

/** @returns {Promise<Page<Pupil>>} In the order in which they were invited. */
export async function readClass() {
  const [players, fighters, creatures, teams] = await Promise.all([
    // The admin is one of the players.
    gather('/players', { order: 'oldest' }, MOST_PUPILS + 1),
    readOwned('fighters'),
    readOwned('creatures'),
    readOwned('teams'),
  ]);
  const items = players.items
    .filter(({ id }) => id !== ADMIN_ID)
    .map((one) => ({
      ...one,
      fighters: fighters(one.id),
      creatures: creatures(one.id),
      teams: teams(one.id),
    }));
  return { items, next: players.next };
}

/** @param {{type: string}} event */
export const changesClass = ({ type }) =>
  /^player\.|^(fighter|creature|team)\.(created|enlisted|updated|deleted)$/.test(type);

/** @param {Pupil} pupil One who uses only the API is not marked, but shows by owning something. */
export const hasSignedIn = ({ metadata, fighters, creatures, teams }) =>
  Boolean(metadata?.signed_in) || fighters.length + creatures.length + teams.length > 0;
