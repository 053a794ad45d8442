// How a team battle ended, what it gave, and the next battle.

/** @import { Battle, Side } from '../../api/types.js' */
/** @import { TeamRecord } from '../../state/team-playback.js' */
import { signed } from '../../game/team-battle.js';
import { whyNot } from '../../state/actions.js';
import { hasWilds } from '../../state/catalog.js';
import { awaitsMe, countAwaiting, roster } from '../../state/roster.js';
import { session } from '../../state/session.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { formatNumber } from '../../ui/format.js';
import { linkButton } from '../common/layout.js';
import { term } from '../common/term.js';
import { battleNowButton, startBattle } from '../onboarding/first-battle.js';

const PRIMARY = /** @type {const} */ ('primary');

/**
 * @param {Battle} battle
 * @param {Side | undefined} side
 */
function verdictOf(battle, side) {
  const { ending, winner } = battle;
  if (battle.status === 'cancelled') return { title: 'Cancelled', won: false };
  if (ending === 'caught') return { title: 'Caught!', won: true };
  if (ending === 'fled') return { title: 'Got away', won: false };
  if (!winner) return { title: 'A draw', won: false };
  if (!side) return { title: `${winner.name} wins`, won: true };
  const won = winner.id === battle[side].id;
  return { title: won ? 'Victory!' : 'Defeat', won };
}

/**
 * A button that spars, or explores a region, and opens that battle.
 * @param {string} label
 * @param {string} team
 * @param {{region?: string, style?: string}} body
 * @param {'primary'} [tone]
 */
function startButton(label, team, body, tone) {
  const verb = body.region ? 'explore' : 'spar';
  return actionButton({
    name: tone ? 'start' : 'start-other',
    label,
    tone,
    whyNot: whyNot(team, verb, body.region),
    run: () => startBattle(`/teams/${team}/${verb}`, body),
  });
}

/**
 * @param {Battle} battle
 * @param {Side | undefined} side
 * @param {boolean} won
 */
function nextButtons(battle, side, won) {
  if (battle.tournament_id) {
    return [
      linkButton(`#/tournaments/${battle.tournament_id}`, 'Back to the tournament', 'primary'),
      battle.deal && linkButton(`#/matches/${battle.match_id}`, 'The whole match'),
    ];
  }
  if (!side) return [battleNowButton() ?? linkButton('#/battles', 'More battles', 'primary')];
  const { region, rated } = battle;
  const team = battle[side].id;
  if (region) {
    // After a catch, the next step may be to add it to the team or to buy another lure.
    const [again, next] = battle.caught ? [undefined, PRIMARY] : [PRIMARY, undefined];
    return [startButton('Explore again', team, { region }, again), linkButton('#/wilds', 'What next', next)];
  }
  if (rated) return [linkButton(`#/teams/${team}`, 'Find a rival', 'primary'), startButton('Spar', team, {})];
  return [
    startButton('Battle again', team, {}, 'primary'),
    !won && startButton('An easier rival', team, { style: 'random' }),
    hasWilds() ? linkButton('#/', 'What next') : won && linkButton(`#/teams/${team}`, 'Find a rival'),
  ];
}

/**
 * What the result means for the player, where no gain or loss shows it.
 * @param {Battle} battle
 * @param {Side} side
 * @param {boolean} won
 */
function meaning(battle, side, won) {
  const { status, region, tournament_id, deal, winner, rated, rating_change, experience } = battle;
  if (status === 'cancelled') return null;
  if (region && !won) return 'Your team is back at full health.';
  if (region && experience) return null;
  if (region)
    return world.rules.daily.experience > 0
      ? ['It gave no experience, which is ', term('cap', 'capped each day'), '.']
      : 'It was too weak to give experience.';
  if (deal) return 'The side that wins more battles wins the match.';
  if (tournament_id && side === 'opponent' && battle.opponent_auto)
    return 'They drew your team as a rival, so your standing does not change.';
  if (tournament_id && !winner) return 'The hit points left decide the match, and then a coin toss.';
  if (tournament_id) return won ? 'You win the match, and a point.' : 'You lose the match, and get no point.';
  if (!rated) return 'It was practice, so no rating moves.';
  return rating_change
    ? 'The winner takes rating from the loser, and more from a higher-rated one.'
    : 'No rating moves.';
}

/**
 * A small phone hides the menu during a battle, and with it the inbox's count.
 * @param {Battle} ended The roster may still list it as active.
 */
function waitingLink(ended) {
  const waiting = roster().battles.filter(awaitsMe);
  const others = waiting.filter(({ id }) => id !== ended.id);
  const begun = others.find(({ status }) => status === 'active');
  if (begun) return h('a', { href: `#/battles/${begun.id}` }, 'Return to your battle');
  const count = countAwaiting() - (waiting.length - others.length);
  return count > 0 && h('a', { href: '#/inbox' }, 'Someone is waiting for you');
}

/** @param {TeamRecord} record */
export function result({ battle, side, events }) {
  const { title, won } = verdictOf(battle, side);
  const { rating_change: change, experience, caught } = battle;
  const gains = [
    change
      ? h('span.tag', { class: won ? 'green' : 'alarm' }, `Rating ${signed(won ? change : -change)}`)
      : null,
    experience ? h('span.tag.amber', `+${formatNumber(experience)} experience`) : null,
    caught && h('a', { href: `#/creatures/${caught.id}` }, 'Meet ', h('bdi', caught.name)),
    side &&
      session.unsavedLinks.length > 0 &&
      h('a', { href: '#/welcome' }, 'Save your link, to keep your place'),
    side && waitingLink(battle),
  ];
  const growth = events.filter(({ type, data }) => type === 'creature.trained' && data.levels_gained);
  const note = side && meaning(battle, side, won);
  return h(
    'section.tb-result',
    { class: won && 'won', 'aria-label': 'Result' },
    h('h2', h('bdi', title)),
    note && h('p.hint', note),
    h('p.tb-gains', gains),
    growth.length > 0 && h('p.hint', growth.map(({ summary }) => summary).join(' ')),
    h('div.actions', nextButtons(battle, side, won)),
  );
}
