// A team's page. Its owner builds it, spars and finds rivals here. Another player proposes a battle.

/** @import { Team, TeamOpponent } from '../../api/types.js' */
/** @import { Child } from '../../ui/dom.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { HOME } from '../../api/address.js';
import { read, write } from '../../api/client.js';
import { withNouns } from '../../game/nouns.js';
import { setStandingOrder } from '../../parts/combatants/profile.js';
import { historyFeed } from '../../parts/common/feed.js';
import { linkButton, loaded, loadedOrNotFound, panel } from '../../parts/common/layout.js';
import { renameForm } from '../../parts/common/rename-form.js';
import { term } from '../../parts/common/term.js';
import { ratedStakes } from '../../parts/team-battle/stakes.js';
import { startBattle } from '../../parts/onboarding/first-battle.js';
import { trophiesPanel } from '../../parts/tournaments/trophies.js';
import { whyItWaits, whyNot } from '../../state/actions.js';
import { hasWilds } from '../../state/catalog.js';
import { EventHistory } from '../../state/event-history.js';
import { Live, about } from '../../state/live.js';
import { mayActAs, session } from '../../state/session.js';
import { world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { copyable } from '../../ui/copy.js';
import { h } from '../../ui/dom.js';
import { choice } from '../../ui/form.js';
import { navigate } from '../../ui/router.js';
import { builder } from './builder.js';
import { lineup, readOwnTeams, teamByline, teamCard, teamFigures } from './common.js';

const HISTORY = 10;
/** Turns are left out, or one battle would fill the history. */
const HISTORY_EVENTS = [
  ...['created', 'updated'].map((what) => `team.${what}`),
  ...['finished', 'declined', 'cancelled', 'expired'].map((what) => `battle.${what}`),
  ...['entered', 'withdrawn', 'finished'].map((what) => `tournament.${what}`),
  'match.finished',
];
const RIVALS = 6;
const RIVALS_PAUSE_MS = 2000;
const RIVALS_POLL_MS = 15_000;
const UNSAVED = 'Save the team first.';

/** @type {[string, Child][]} */
const STYLES = [
  ['random', h('span', 'Random', h('small', 'Easy. It picks anything.'))],
  ['greedy', h('span', 'Greedy', h('small', 'It hits as hard as it can.'))],
  ['careful', h('span', 'Careful', h('small', 'Hard. It also switches, heals and guards.'))],
];

/** @type {ViewFactory} */
export function teamPage({ id, signal }) {
  /** @type {Live<Team>} */
  const live = new Live(
    signal,
    () => read(`/teams/${id}`),
    (event, /** @type {Team} */ { members }) =>
      about(id, ...members.map(({ creature }) => creature.id))(event),
  );
  const history = new EventHistory(signal, HISTORY, { subject: id, types: HISTORY_EVENTS });
  const trophies = trophiesPanel(signal, 'entrant', id);
  const rename = renameForm(`/teams/${id}`);
  /** @type {((team: Team) => Child) | undefined} Made once the owner is known. */
  let panels;

  return {
    title: () => live.value?.name ?? 'Team',
    draw: () =>
      loadedOrNotFound(live, (team) => {
        panels ??= (team.owner.id === session.player?.id ? ownerPanels : visitorPanel)(signal, id);
        return [
          h(
            'div.profile.team-profile',
            h(
              'div.titles.stack',
              h('div', h('h1', h('bdi', team.name)), teamByline(team)),
              teamFigures(team),
            ),
            lineup(team),
          ),
          trophies(),
          panels(team),
          h(
            'div.columns',
            panel('History', historyFeed(history)),
            mayActAs(team) && panel('Orders', rename(team.name), orders(team)),
          ),
        ];
      }),
  };
}

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
function ownerPanels(signal, id) {
  const build = builder(signal, id);
  /** @type {Live<TeamOpponent[]>} */
  const rivals = new Live(
    signal,
    async () => (await read(`/teams/${id}/opponents`, { limit: RIVALS })).items,
    (event) => event.type.startsWith('team.') || about(id)(event),
    RIVALS_PAUSE_MS,
  );
  // A rematch wait ends without an event.
  const timer = setInterval(() => !document.hidden && rivals.refreshSoon(), RIVALS_POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  let style = 'careful';

  /** @param {TeamOpponent} rival */
  const rivalCard = (rival) =>
    teamCard(
      rival.opponent,
      actionButton({
        name: `propose-${rival.opponent.id}`,
        label: rival.at_once ? 'Battle now' : 'Propose a battle',
        whyNot: build.isUnsaved() ? UNSAVED : whyNot(id, 'propose_battle', rival.opponent.id),
        hint: rival.at_once
          ? 'The server plays their team.'
          : [whyItWaits(rival.blocked_by, rival.retry_at), ' It will wait for their answer.'],
        run: () => startBattle('/battles', { challenger: id, opponent: rival.opponent.id }),
      }),
    );

  /** @param {Team} team */
  return (team) => [
    build.draw(),
    panel(
      'Spar',
      h(
        'div.spar-styles',
        choice(withNouns('How the {house} plays'), STYLES, style, (chosen) => (style = chosen)),
      ),
      h(
        'div.actions',
        actionButton({
          name: 'spar',
          label: withNouns('Spar with the {house}'),
          tone: 'primary',
          whyNot: build.isUnsaved() ? UNSAVED : whyNot(id, 'spar'),
          hint: `It has no clock, and moves no rating. ${levelNote()}`,
          stateKey: style,
          run: () => startBattle(`/teams/${id}/spar`, { style }),
        }),
        !team.dealt && hasWilds() && linkButton('#/wilds', 'Go to the wilds'),
      ),
    ),
    panel(
      'Rivals',
      h('p.hint', ratedStakes()),
      loaded(rivals, (all) => (all.length > 0 ? h('ul.cards', all.map(rivalCard)) : noRival())),
    ),
  ];
}

function noRival() {
  const waits = world.rules.fights.rematch_seconds > 0;
  return [
    h(
      'p',
      'No other team is ready. ',
      waits && ['Players who have just met are not listed during their ', term('rematch wait'), '.'],
    ),
    h('div.actions', linkButton('#/tournaments', 'Play in a tournament')),
    h('p', 'Or send a friend this address:'),
    copyable(HOME.href),
  ];
}

function levelNote() {
  const { level } = world.rules.teams;
  return level > 0 ? `Every member battles at level ${level}.` : '';
}

/**
 * @param {AbortSignal} signal
 * @param {string} opponent
 */
function visitorPanel(signal, opponent) {
  const own = new Live(signal, readOwnTeams, about(session.player?.id));
  /** @param {Team} team */
  const propose = ({ id, name }) =>
    actionButton({
      name: `propose-${id}`,
      label: `With ${name}`,
      whyNot: whyNot(id, 'propose_battle', opponent),
      run: () => startBattle('/battles', { challenger: id, opponent }),
    });
  return () =>
    panel(
      'Propose a battle',
      h('p.hint', ratedStakes()),
      loaded(own, (teams) =>
        h('div.actions', teams.length > 0 ? teams.map(propose) : linkButton('#/teams', 'Make a team first')),
      ),
    );
}

/** @param {Team} team */
function orders({ id, name, auto_accept }) {
  const lost = withNouns('Its rating is lost, and its battles are forfeited. Its {creatures} stay.');
  return h(
    'div.actions',
    actionButton({
      name: 'standing-order',
      label: auto_accept ? 'End the standing order' : 'Give a standing order',
      hint: auto_accept
        ? undefined
        : [
            'A ',
            term('standing order'),
            ' accepts every battle at once. The server plays it, and the rating moves.',
          ],
      whyNot: whyNot(id, 'edit'),
      stateKey: auto_accept,
      run: () => setStandingOrder(`/teams/${id}`, !auto_accept),
    }),
    actionButton({
      name: 'delete-team',
      label: 'Delete the team',
      tone: 'danger',
      whyNot: whyNot(id, 'delete'),
      confirm: `Delete ${name}? ${lost}`,
      run: async () => {
        await write('DELETE', `/teams/${id}`);
        navigate('/teams');
      },
    }),
  );
}
