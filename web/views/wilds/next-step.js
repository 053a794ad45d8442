// The best thing to do next in the wilds, for a player who has a creature.

/** @import { Team } from '../../api/types.js' */
/** @import { Child } from '../../ui/dom.js' */
/** @import { Progress } from './progress.js' */
import { write } from '../../api/client.js';
import { nameOf } from '../../game/labels.js';
import { countOf, withNouns } from '../../game/nouns.js';
import { lineOf } from '../../game/species.js';
import { linkButton } from '../../parts/common/layout.js';
import { openBattle } from '../../parts/onboarding/first-battle.js';
import { showStatus } from '../../parts/shell/footer.js';
import { term } from '../../parts/common/term.js';
import { whyNot } from '../../state/actions.js';
import { catalog } from '../../state/catalog.js';
import { awaitsMe, roster } from '../../state/roster.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { formatNumber, timeLeft } from '../../ui/format.js';
import { readMoves, recruits, selectionOf } from '../teams/common.js';
import { explore } from './map.js';
import { countMissing, expedition, isOpen, regionIds, topLevel } from './progress.js';
import { buy, earnButton, itemsForSale, shortfall, whyNotBuy } from './shop.js';
import { makeTeamOf } from './starters.js';

/** @typedef {{words: string, button: Child}} Step */

/**
 * The button keeps its name, so the focus stays on it from one step to the next.
 * @type {(words: string, label: string, run: () => Promise<unknown>, refused: string | null) => Step}
 */
const act = (words, label, run, refused) => ({
  words,
  button: actionButton({ name: 'next-step', label, tone: 'primary', whyNot: refused, stateKey: label, run }),
});

/** @type {(words: string, label: string, href: string) => Step} */
const go = (words, label, href) => ({ words, button: linkButton(href, label, 'primary') });

/** @param {string} species Whether it has its first evolution still to come. */
const isYoung = (species) => lineOf(species).length > 1 && lineOf(species)[0] === species;

/** @param {Team} team */
function recruitStep({ id, members }) {
  const spare = recruits().find((one) => members.every(({ species_id }) => species_id !== one.species_id));
  if (!spare || members.length >= world.rules.teams.size) return null;
  return act(
    'Your team has room for another.',
    `Add ${nameOf(spare)} to the team`,
    async () => {
      const kept = (await readMoves(id)).map(selectionOf);
      await write('PATCH', `/teams/${id}`, { members: [...kept, { creature: spare.id }] });
      showStatus(`${nameOf(spare)} joined the team.`);
    },
    whyNot(id, 'edit'),
  );
}

/** @type {(tournament: {id: string}, team: Team) => Promise<unknown>} */
const enter = ({ id }, team) => write('POST', `/tournaments/${id}/entries`, { entrant: team.id });

/**
 * @param {Progress} progress
 * @param {Team} team
 */
function cupStep({ cup: next }, team) {
  if (next?.cup.status !== 'open' || next.isIn || whyNot(team.id, 'enter', next.cup.id)) return null;
  const words = 'The team cup is open. It is free, and is played whether you are here or not.';
  return act(words, 'Enter the team cup', () => enter(next.cup, team), null);
}

/**
 * @param {Progress} progress
 * @param {Team} team
 */
function ladderStep({ ladder: season }, team) {
  if (!season || season.mine?.matches_left === 0) return null;
  const { ladder, mine } = season;
  if (!mine && whyNot(team.id, 'enter', ladder.id)) return null;
  const words = mine
    ? `You are ranked ${formatNumber(mine.rank)} on the team ladder. Matches left today: ${mine.matches_left}.`
    : 'Try your team against others on the ladder, where each win is a point.';
  if (!mine) return act(words, 'Join the team ladder', () => enter(ladder, team), null);
  return act(
    words,
    'Battle on the ladder',
    async () => {
      const match = await write('POST', `/tournaments/${ladder.id}/matches`, { entrant: mine.entrant.id });
      openBattle(match.battles[0]);
    },
    whyNot(mine.entrant.id, 'draw_match', ladder.id),
  );
}

/**
 * @param {Progress} progress
 * @param {Team} team
 * @returns {Step}
 */
function outingStep(progress, team) {
  const { regions, items } = catalog;
  /** @type {(words: string, item: string) => Step} */
  const purchase = (words, item) =>
    act(
      `${words} ${items[item].name} costs ${countOf(Number(items[item].price), 'wealth')}.`,
      `Buy ${items[item].name}`,
      () => buy(item),
      whyNotBuy(item),
    );
  /** @type {(words: string, region: string) => Step} */
  const outing = (words, region) =>
    act(
      words,
      `Explore ${regions[region].name}`,
      () => explore(team, region),
      whyNot(team.id, 'explore', region),
    );
  const canEarn = progress.allowance?.winnings !== 0 && progress.hasRival;
  const inReach = regionIds().filter((id) => regions[id].levels[0] <= topLevel(team));
  const key = inReach
    .flatMap((id) => (isOpen(regions[id], progress) ? [] : (regions[id].needs ?? [])))
    .find((id) => itemsForSale().includes(id));
  if (key && shortfall(key) <= 0) return purchase('Your team is ready for a new region.', key);

  const open = regionIds().filter((id) => isOpen(regions[id], progress));
  const hardest = open.findLast((id) => inReach.includes(id)) ?? open[0];
  const promising = open.findLast(
    (id) => (inReach.includes(id) || id === hardest) && countMissing(regions[id], progress) > 0,
  );
  const lures = Object.keys(items).filter((id) => items[id].effect?.catch);
  if (promising && lures.some((id) => progress.items.has(id))) {
    const left = countMissing(regions[promising], progress);
    const words = `${left} species ${left === 1 ? 'is' : 'are'} left to find in ${regions[promising].name}. Tire one out, then catch it with an item.`;
    return outing(words, promising);
  }
  const [lure] = itemsForSale()
    .filter((id) => promising && lures.includes(id))
    .toSorted((one, other) => shortfall(one) - shortfall(other));
  if (lure && shortfall(lure) <= 0) return purchase('You have nothing left to catch with.', lure);

  const wanted = lure ?? key;
  const earn = wanted &&
    canEarn && {
      words: `${withNouns('Win fights to earn {wealth}.')} Next to buy: ${items[wanted].name}, which takes ${countOf(shortfall(wanted), 'wealth')} more.`,
      button: earnButton('primary'),
    };
  const train =
    hardest &&
    progress.allowance?.experience !== 0 &&
    outing('Wins in the wilds bring levels, moves and evolutions.', hardest);
  const [cup, ladder] = [cupStep(progress, team), ladderStep(progress, team)];
  // A small or young team would lose on the ladder, so it goes there only when nothing else is left.
  const isFull = team.members.length >= world.rules.teams.size;
  const isGrown = team.members.every(({ species_id }) => !isYoung(species_id));
  return (
    (isFull && (cup || (isGrown && ladder))) ||
    earn ||
    train ||
    cup ||
    ladder ||
    go('Battles with other teams have no daily cap.', 'Find a rival', `#/teams/${team.id}`)
  );
}

/**
 * @param {Progress} progress
 * @param {Team | undefined} team
 * @returns {Step}
 */
export function nextStep(progress, team) {
  const battle = expedition() ?? roster().battles.find((one) => one.tournament_id && awaitsMe(one));
  if (battle) return go('Your team is in a battle.', 'Return to the battle', `#/battles/${battle.id}`);
  if (team) return recruitStep(team) ?? outingStep(progress, team);
  const [first] = recruits();
  if (!first)
    return go(withNouns('A team of your own begins with one {creature}.'), 'Choose a starter', '#/wilds');
  return act(
    'Only a team can explore.',
    `Make a team of ${nameOf(first)}`,
    () => makeTeamOf(first),
    whyNot(null, 'create_team'),
  );
}

/** @param {Progress} progress */
export function capsNotice({ allowance, ladder }) {
  const spent = [allowance?.experience === 0 && 'experience', allowance?.winnings === 0 && '{wealth}'].filter(
    Boolean,
  );
  const isPlayedOut = ladder?.mine?.matches_left === 0;
  if (!allowance || (spent.length === 0 && !isPlayedOut)) return null;
  const reached = [
    spent.length > 0 && withNouns(`You have all the ${spent.join(' and ')} that today allows. `),
    isPlayedOut && 'Today’s ladder matches are played. ',
  ];
  return h(
    'p.notice',
    h('b', reached),
    `There is more in ${timeLeft(allowance.resets_at)}. You can still catch, spar and battle other teams.`,
    spent.length > 0 && [' See ', term('cap', 'the daily caps'), '.'],
  );
}
