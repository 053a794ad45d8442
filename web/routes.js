// The route table: each address, and the view that it opens. Paths mirror the API's where possible.

/** @import { ViewFactory } from './ui/router.js' */
import { notFound } from './parts/common/layout.js';
import { isLockedOut } from './state/session.js';
import { world } from './state/world.js';
import { account, signOutPage, welcome } from './views/account.js';
import { classPage } from './views/admin/class.js';
import { forAdmin } from './views/admin/common.js';
import { invite } from './views/admin/invite.js';
import { managePlayer } from './views/admin/player.js';
import { players } from './views/admin/players.js';
import { rules } from './views/admin/rules.js';
import { worlds } from './views/admin/worlds.js';
import { battlePage } from './views/battle.js';
import { battles } from './views/battles.js';
import { collection } from './views/collection.js';
import { creaturePage } from './views/creature.js';
import { deletedWorld } from './views/deleted-world.js';
import { erasurePage } from './views/erasure.js';
import { fightPage } from './views/fight.js';
import { fighterPage } from './views/fighter.js';
import { howToPlay } from './views/how-to-play.js';
import { inbox } from './views/inbox.js';
import { leaderboard } from './views/leaderboard.js';
import { newCreature } from './views/new-creature.js';
import { newFighter, newPerson } from './views/new-fighter.js';
import { personPage } from './views/person.js';
import { privateWorld } from './views/private-world.js';
import { recover } from './views/recover.js';
import { rivals } from './views/rivals.js';
import { myRoster, playerRoster } from './views/roster.js';
import { shop } from './views/shop.js';
import { teamPage } from './views/teams/detail.js';
import { teamList } from './views/teams/list.js';
import { tournamentPage } from './views/tournaments/detail.js';
import { tournamentList } from './views/tournaments/list.js';
import { matchPage } from './views/tournaments/match.js';
import { newTournament } from './views/tournaments/new.js';
import { wildsPage } from './views/wilds/index.js';
import { yard } from './views/yard.js';

/** @type {Record<string, ViewFactory>} */
const ROUTES = {
  '/': yard,
  '/how-to-play': howToPlay,
  '/account': account,
  '/welcome': welcome,
  '/recover': recover,
  '/sign-out': signOutPage,
  '/roster': myRoster,
  '/inbox': inbox,
  '/players/:id': playerRoster,
  '/people/new': newPerson,
  '/people/:id': personPage,
  '/fighters': (visit) => rivals('fighters', visit),
  '/fighters/new': newFighter,
  '/fighters/:id': fighterPage,
  '/fights/:id': fightPage,
  '/creatures': (visit) => rivals('creatures', visit),
  '/creatures/new': newCreature,
  '/creatures/:id': creaturePage,
  '/teams': teamList,
  '/teams/:id': teamPage,
  '/wilds': wildsPage,
  '/shop': shop,
  '/collection': collection,
  '/battles': battles,
  '/battles/:id': battlePage,
  '/tournaments': tournamentList,
  '/tournaments/new': newTournament,
  '/tournaments/:id': tournamentPage,
  '/matches/:id': matchPage,
  '/leaderboards/:id': leaderboard,
  '/erasures/:id': erasurePage,
  '/admin': forAdmin(players),
  '/admin/players/:id': forAdmin(managePlayer),
  '/admin/invite': forAdmin(invite),
  '/admin/class': forAdmin(classPage),
  '/admin/rules': forAdmin(rules),
  '/admin/worlds': forAdmin(worlds),
};

/** @type {Record<string, ViewFactory>} */
const LOCKED_OUT_ROUTES = { '/recover': recover, '/erasures/:id': erasurePage, '.*': privateWorld };

export function routes() {
  if (world.deleted) return { '.*': deletedWorld };
  return isLockedOut() ? LOCKED_OUT_ROUTES : ROUTES;
}

/** @type {ViewFactory} */
export const notFoundView = () => ({
  title: () => 'Not found',
  draw: () => notFound('Nothing has this address.'),
});
