// The first screen: what to do next, what is happening, and who leads.

/** @import { Board, Index, WorldEvent } from '../api/types.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { ViewFactory } from '../ui/router.js' */
/** @import { Progress } from './wilds/progress.js' */
import { gather, read } from '../api/client.js';
import { picture } from '../art/picture.js';
import { regionArt } from '../art/region.js';
import { scene } from '../art/scene.js';
import { speciesArt } from '../art/species.js';
import { boardIds, boards } from '../game/labels.js';
import { countOf, withNouns } from '../game/nouns.js';
import { allowancePanel } from '../parts/combat/allowance.js';
import { exploreButtons } from '../parts/combat/explore-button.js';
import { joinButtons } from '../parts/combatants/create.js';
import { newCreatureButton } from '../parts/combatants/species.js';
import { feed, historyFeed } from '../parts/common/feed.js';
import { linkButton, loaded, panel, plainButton } from '../parts/common/layout.js';
import { BOARD_PAUSE_MS, leaderboardTable } from '../parts/common/leaderboard-table.js';
import { battleNowButton } from '../parts/onboarding/first-battle.js';
import { firstFightButton, firstFightPanel } from '../parts/onboarding/first-fight.js';
import { sampleDataButton } from '../parts/onboarding/sample-data-button.js';
import { houseTournaments } from '../parts/tournaments/house-panels.js';
import { catalog, hasSpecies, hasWilds } from '../state/catalog.js';
import { EventHistory } from '../state/event-history.js';
import { hostedKinds } from '../state/house-contests.js';
import { Live, onErasure } from '../state/live.js';
import { awaitsMe, countAwaiting, liveRoster, roster } from '../state/roster.js';
import { hasJoined, isAdmin, session } from '../state/session.js';
import { takesSignUps, world } from '../state/world.js';
import { h } from '../ui/dom.js';
import { choice } from '../ui/form.js';
import { pluralize } from '../ui/format.js';
import { redraw } from '../ui/redraw.js';
import { starterIds } from './teams/common.js';
import { capsNotice, nextStep as nextInTheWilds } from './wilds/next-step.js';
import { regionIds, watchProgress } from './wilds/progress.js';
import { saveLinkNotice } from './wilds/starters.js';

const FEED_LENGTH = 12;
const LEADERS = 8;
const CAST = 3;
/** The feed's event types. Attacks are left out, or one battle would fill it. The API allows 20 types. */
const NEWS = [
  'player.created',
  ...['created', 'enlisted', 'returned', 'granted'].map((what) => `fighter.${what}`),
  ...['created', 'evolved'].map((what) => `creature.${what}`),
  ...['created', 'started', 'entered', 'finished'].map((what) => `tournament.${what}`),
  'team.created',
  'challenge.issued',
  'fight.finished',
  'battle.started',
  'battle.finished',
  'match.finished',
  'rules.changed',
  'catalog.changed',
];

/**
 * A player's next step in a game with species.
 * @param {Progress | undefined} progress
 */
function teamStep(progress) {
  if (!hasWilds()) {
    const words = withNouns('Battle the {house} with a dealt team, or build a team of your own.');
    return { words, buttons: [battleNowButton(), linkButton('#/teams', 'Your teams')] };
  }
  if (!progress) return { words: '', buttons: null };
  const { words, button } = nextInTheWilds(progress, progress.teams[0]);
  const other = progress.teams.length > 0 ? linkButton('#/wilds', 'Map and shop') : battleNowButton('plain');
  return { words, buttons: [button, other] };
}

/** @param {Progress | undefined} progress */
function nextStep(progress) {
  const { fighters, creatures, battles } = roster();
  /** @type {(words: string, href: string, label: string) => {words: string, buttons: Child}} */
  const step = (words, href, label) => ({ words, buttons: linkButton(href, label, 'primary') });
  const houseIsIn = world.rules.house.fighters > 0;
  if (!hasJoined() && hasSpecies() && takesSignUps()) {
    const words = withNouns(
      'One press gives you a name, a team of {creatures}, and a first battle against the {house}.',
    );
    return {
      words,
      buttons: [
        battleNowButton(),
        hasWilds() && linkButton('#/wilds', 'Choose a starter'),
        linkButton('#/account', 'Sign up, or sign in'),
      ],
    };
  }
  if (!hasJoined() && houseIsIn && takesSignUps()) {
    const words = withNouns(
      'One press gives you a name, a {fighter} with secret skills, and a first fight against the {house}.',
    );
    return { words, buttons: [firstFightButton(), linkButton('#/account', 'Sign up, or sign in')] };
  }
  if (!hasJoined()) {
    const words = withNouns(
      'Raise {fighters} with secret skills, and {creatures} that evolve. Try them against all comers.',
    );
    return { words, buttons: joinButtons() };
  }
  const turn = battles.find((battle) => battle.status === 'active' && awaitsMe(battle));
  if (turn) return step('It is your turn in a battle.', `#/battles/${turn.id}`, 'Back to the battle');
  if (countAwaiting() > 0) return step('Someone is waiting for your answer.', '#/inbox', 'Open your inbox');
  if (!liveRoster.value) return { words: '', buttons: null };
  if (hasSpecies() && session.player) return teamStep(progress);
  if (fighters.length === 0 && houseIsIn && session.player && !isAdmin()) {
    const words = withNouns('Take a {fighter} as they come, and meet the {house} at once. Or make your own.');
    return {
      words,
      buttons: [firstFightButton(), linkButton('#/fighters/new', withNouns('Create a {fighter}'))],
    };
  }
  if (fighters.length === 0)
    return step(withNouns('First, you need a {fighter}.'), '#/fighters/new', withNouns('Create a {fighter}'));
  if (creatures.length === 0 && fighters.some(({ wins, losses }) => wins + losses > 0)) {
    const buttons = [newCreatureButton('primary'), linkButton('#/fighters', 'Find a rival')];
    return { words: withNouns('Now raise a {creature}, and battle until it evolves.'), buttons };
  }
  const buttons = [linkButton('#/fighters', 'Find a rival', 'primary'), exploreButtons('Explore the wild')];
  return { words: withNouns('Your {fighter} is ready, and the crowd is waiting.'), buttons };
}

/**
 * The player's team, or else the starters, in the first region.
 * @param {Progress | undefined} progress
 */
function wildScene(progress) {
  const cast = progress?.teams[0]?.members.map(({ species_id }) => species_id) ?? starterIds();
  return h(
    'div.picture.wild-scene',
    regionArt(catalog.regions[regionIds()[0]]),
    h(
      'div.cast',
      cast.slice(0, CAST).map((id) => speciesArt(id)),
    ),
  );
}

/**
 * @param {Index | undefined} index
 * @param {Progress | undefined} progress
 * @param {Child} sampleButton
 */
function hero(index, progress, sampleButton) {
  const { words, buttons } = nextStep(progress);
  const { fighters, creatures, players } = index?.counts ?? { fighters: 0, creatures: 0, players: 0 };
  const { tagline, language } = catalog.theme;
  const deserted = index && fighters === 0;
  const census = [countOf(fighters, 'fighter'), countOf(creatures, 'creature'), pluralize(players, 'player')];
  return h(
    'div.hero',
    h(
      'div.stack',
      tagline
        ? h('h1.tagline', { lang: language, dir: 'auto' }, tagline)
        : h('h1', hasWilds() ? 'Into the wilds' : 'Enter the lists'),
      h('p.lead', words),
      h('div.actions', buttons, sampleButton),
      progress && capsNotice(progress),
      saveLinkNotice(),
      h('p.census', index && (deserted ? withNouns('No {fighter} has come yet.') : census.join(' · '))),
    ),
    picture(catalog.theme.picture) ?? (hasWilds() ? wildScene(progress) : scene),
  );
}

/** @type {ViewFactory} */
export function yard({ signal }) {
  /** @type {Board} */
  let board = 'rating';
  /** @type {WorldEvent[] | null} The feed as it was when paused. */
  let held = null;
  const eventHistory = new EventHistory(signal, FEED_LENGTH, { types: NEWS });
  onErasure(signal, () => (held = null));
  const sampleButton = sampleDataButton(signal);
  const progress = hasWilds() ? watchProgress(signal) : undefined;
  const contests = hostedKinds().map((kind) => houseTournaments(signal, kind));
  const allowance = allowancePanel(signal);
  /** @type {Live<Index>} */
  const index = new Live(
    signal,
    () => read('/'),
    () => true,
    BOARD_PAUSE_MS,
  );
  const readLeaders = async () => ({ board, page: await gather(`/leaderboards/${board}`, {}, LEADERS) });
  const leaders = new Live(signal, readLeaders, () => true, BOARD_PAUSE_MS);

  const togglePause = () => {
    held = held ? null : eventHistory.events;
    redraw();
  };
  /** @param {Board} chosen */
  const showBoard = (chosen) => {
    board = chosen;
    leaders.refresh();
  };

  return {
    title: () => 'The yard',
    draw: () => [
      firstFightPanel(),
      hero(index.value, progress?.value, sampleButton()),
      // The allowance goes beside the first ladder.
      contests.map((draw, place) => draw(place === 0 && allowance())),
      h(
        'div.columns',
        panel(
          'Live from the yard',
          h('div.aside', plainButton(held ? 'Resume' : 'Pause', togglePause)),
          held ? feed(held) : historyFeed(eventHistory),
        ),
        panel(
          'Leaderboard',
          h('div.aside', linkButton(`#/leaderboards/${board}`, 'See all')),
          h(
            'div.compact',
            choice(
              'Ranked by',
              boardIds().map((key) => [key, boards()[key].name]),
              board,
              showBoard,
            ),
          ),
          loaded(leaders, (shown) => leaderboardTable(shown.board, shown.page.items)),
        ),
      ),
    ],
  };
}
