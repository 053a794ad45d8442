// The wilds: the starter or the next step, the map, the shop and the collection.

/** @import { Team } from '../../api/types.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
/** @import { Progress } from './progress.js' */
import { withNouns } from '../../game/nouns.js';
import { heading, linkButton, loaded, notFound, panel } from '../../parts/common/layout.js';
import { catalog, hasWilds, offered } from '../../state/catalog.js';
import { liveRoster } from '../../state/roster.js';
import { session } from '../../state/session.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { lineup, recruits } from '../teams/common.js';
import { collectionPanel } from './collection.js';
import { regionMap } from './map.js';
import { capsNotice, nextStep } from './next-step.js';
import { regionIds, watchProgress } from './progress.js';
import { itemsPanel, shopPanel } from './shop.js';
import { saveLinkNotice, starterPanel } from './starters.js';

/** @type {ViewFactory} */
export function wildsPage({ signal }) {
  const live = watchProgress(signal);
  const form = new Form('explorers', { '/team': '' });

  /** @param {Progress} progress */
  function draw(progress) {
    const { teams } = progress;
    form.follow({ '/team': teams[0]?.id ?? '' });
    const team = teams.find(({ id }) => id === form.text('/team')) ?? teams.at(0);
    return [
      recruits().length > 0 ? nextStepPanel(progress, team) : starterPanel(),
      saveLinkNotice(),
      regionIds().length > 0 &&
        panel(
          'Map',
          teams.length > 1 &&
            form.select(
              '/team',
              'Explore with',
              teams.map(({ id, name }) => [id, name]),
            ),
          regionMap(progress, team),
        ),
      hasWilds() && h('div.columns', shopPanel(progress), session.player && itemsPanel(progress)),
      collectionPanel(progress),
    ];
  }

  return {
    title: () => (hasWilds() ? 'The wilds' : 'Your collection'),
    draw: () =>
      offered(catalog.species).length === 0
        ? notFound('This game has no species, and so no wilds.')
        : [
            hasWilds()
              ? heading('The wilds', withNouns('Find {creatures}, catch them, and raise a team.'))
              : heading('Your collection'),
            loaded(liveRoster, () => loaded(live, draw)),
          ],
  };
}

/**
 * @param {Progress} progress
 * @param {Team | undefined} team
 */
function nextStepPanel(progress, team) {
  const { words, button } = nextStep(progress, team);
  return h(
    'section.profile.team-profile',
    { 'aria-label': 'What next' },
    h(
      'div.titles.stack',
      h('h2', 'What next'),
      h('p', words),
      h('div.actions', button, team && linkButton(`#/teams/${team.id}`, 'Your team')),
      capsNotice(progress),
    ),
    team && lineup(team),
  );
}
