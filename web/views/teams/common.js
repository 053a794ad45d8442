// What the views of teams and of the wilds share.

/** @import { Creature, MemberMoves, Team } from '../../api/types.js' */
/** @import { Child } from '../../ui/dom.js' */
import { gather, read } from '../../api/client.js';
import { speciesArt } from '../../art/species.js';
import { withNouns } from '../../game/nouns.js';
import { typeTag } from '../../parts/combatants/card.js';
import { linkButton, nameLink } from '../../parts/common/layout.js';
import { term } from '../../parts/common/term.js';
import { catalog, hasWilds, offered } from '../../state/catalog.js';
import { roster } from '../../state/roster.js';
import { session } from '../../state/session.js';
import { h } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';

/** @typedef {Creature & {species_id: string, moves: string[]}} Recruit */
/** @typedef {{creature: string, moves: string[]}} Selection With no moves, it takes its last four. */

const MOST_TEAMS = 100;

/** @returns {Promise<Team[]>} */
export async function readOwnTeams() {
  return session.player ? (await gather('/teams', { owner: session.player.id }, MOST_TEAMS)).items : [];
}

/** The player's creatures of the catalog, highest level first. */
export function recruits() {
  const own = roster().creatures.filter(({ species_id, owner }) => species_id && owner);
  return /** @type {Recruit[]} */ (own).toSorted((one, other) => other.level - one.level);
}

export const starterIds = () => offered(catalog.species).filter((id) => catalog.species[id].starter);

/** Where the player finds members, if this game has anywhere. */
export function findMembersButton() {
  if (recruits().length === 0 && starterIds().length > 0) return linkButton('#/wilds', 'Choose a starter');
  return hasWilds() && linkButton('#/wilds', 'Go to the wilds');
}

/**
 * @param {string} team
 * @returns {Promise<MemberMoves[]>}
 */
export async function readMoves(team) {
  return (await read(`/teams/${team}/moves`)).items;
}

/**
 * @param {MemberMoves} member
 * @returns {Selection}
 */
export const selectionOf = (member) => ({
  creature: member.creature.id,
  moves: member.default ? [] : member.moves,
});

/** @param {Team} team */
export function lineup({ dealt, members }) {
  if (dealt) return h('p.hint', 'It is ', term('dealt'), ' new members for each battle.');
  if (members.length === 0) return h('p.hint', 'It has no members left.');
  return h(
    'ol.lineup',
    members.map(({ creature, species_id, type, level }) =>
      h(
        'li',
        { key: creature.id },
        speciesArt(species_id),
        nameLink(`/creatures/${creature.id}`, creature.name),
        h('small', `Level ${level}`),
        typeTag(type),
      ),
    ),
  );
}

/** @param {Team} team */
export function teamFigures({ rating, wins, losses }) {
  return h(
    'dl.figures',
    Object.entries({ Rating: rating, Wins: wins, Losses: losses }).map(([label, value]) =>
      h('div', h('dt', label), h('dd', formatNumber(value))),
    ),
  );
}

/** @param {Team} team */
export function teamByline({ owner, house, auto_accept }) {
  return h(
    'p.hint',
    'Played by ',
    house ? withNouns('the {house}') : nameLink(`/players/${owner.id}`, owner.name),
    auto_accept && [' ', h('span.tag.green', 'Standing order')],
  );
}

/**
 * @param {Team} team
 * @param {Child} actions
 */
export function teamCard(team, actions) {
  return h(
    'li.card.team-card',
    { key: team.id },
    h('div', h('h3', nameLink(`/teams/${team.id}`, team.name)), teamByline(team)),
    lineup(team),
    teamFigures(team),
    h('div.actions', actions),
  );
}
