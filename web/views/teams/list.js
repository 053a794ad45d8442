// The player's teams, and the form for a new one.

/** @import { Team } from '../../api/types.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { write } from '../../api/client.js';
import { withNouns } from '../../game/nouns.js';
import { empty, heading, linkButton, loaded, notFound, panel } from '../../parts/common/layout.js';
import { startBattle } from '../../parts/onboarding/first-battle.js';
import { whyNot } from '../../state/actions.js';
import { catalog, offered } from '../../state/catalog.js';
import { Live, about } from '../../state/live.js';
import { returnAddress } from '../../state/return-address.js';
import { session } from '../../state/session.js';
import { takesSignUps, world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { navigate } from '../../ui/router.js';
import { findMembersButton, readOwnTeams, teamCard } from './common.js';

/** @type {ViewFactory} */
export function teamList({ signal }) {
  const live = new Live(signal, readOwnTeams, about(session.player?.id));
  const form = new Form('team', { '/name': '' });
  const run = async () => {
    const { id } = await write('POST', '/teams', { name: form.text('/name') });
    navigate(returnAddress() ?? `/teams/${id}`);
  };

  const own = () => [
    panel(
      'Your teams',
      loaded(live, (teams) => (teams.length > 0 ? h('ul.cards', teams.map(ownCard)) : empty('None yet.'))),
    ),
    h(
      'div.columns.even',
      panel(
        'A new team',
        form.draw(
          { label: 'Create the team', whyNot: whyNot(null, 'create_team'), run },
          form.field('/name', 'Team name', {
            hint: 'Until you choose its members, it is dealt new ones for each battle.',
          }),
        ),
      ),
      findMembersButton() &&
        panel(
          'Find members',
          h('p', withNouns('A team is made of the {creatures} that you have found.')),
          h('div.actions', findMembersButton()),
        ),
    ),
  ];

  return {
    title: () => 'Teams',
    draw: () => {
      if (offered(catalog.species).length === 0)
        return notFound('This game has no species, and so no teams.');
      const lead = withNouns(`Up to ${world.rules.teams.size} {creatures}, each with four secret moves.`);
      return [heading('Teams', lead), session.player ? own() : signInPanel()];
    },
  };
}

function signInPanel() {
  return h(
    'div.panel',
    h('p', 'Only a player can have a team.'),
    h('div.actions', linkButton('#/account', takesSignUps() ? 'Sign up' : 'Sign in', 'primary')),
  );
}

/** @param {Team} team */
function ownCard(team) {
  const run = () => startBattle(`/teams/${team.id}/spar`, {});
  return teamCard(team, [
    actionButton({
      name: `spar-${team.id}`,
      label: 'Spar',
      tone: 'primary',
      whyNot: whyNot(team.id, 'spar'),
      hint: 'Practice, with nothing at stake.',
      run,
    }),
    linkButton(`#/teams/${team.id}`, 'Build it, or find a rival'),
  ]);
}
