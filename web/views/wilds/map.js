// The map of regions.

/** @import { Team } from '../../api/types.js' */
/** @import { Progress } from './progress.js' */
import { regionArt } from '../../art/region.js';
import { speciesArt } from '../../art/species.js';
import { countOf } from '../../game/nouns.js';
import { startBattle } from '../../parts/onboarding/first-battle.js';
import { whyNot } from '../../state/actions.js';
import { catalog, entryOf } from '../../state/catalog.js';
import { actionButton } from '../../ui/action.js';
import { h } from '../../ui/dom.js';
import { countMissing, isOpen, regionIds, speciesOf, topLevel } from './progress.js';

const MOST_SHOWN = 8;

/** @type {(team: Team, region: string) => Promise<void>} */
export const explore = (team, region) => startBattle(`/teams/${team.id}/explore`, { region });

/** @param {string | null} id */
function needsText(id) {
  const item = entryOf(catalog.items, id);
  const price = item?.price ? `: ${countOf(item.price, 'wealth')} in the shop` : '';
  return `Needs ${item?.name ?? id}${price}.`;
}

/**
 * @param {string} id
 * @param {Progress} progress
 * @param {Team | undefined} team
 */
function regionCard(id, progress, team) {
  const region = catalog.regions[id];
  const [low, high] = region.levels;
  const species = speciesOf(region);
  const open = isOpen(region, progress);
  return h(
    'li.region',
    { key: id, class: !open && 'locked' },
    h('div.landscape', regionArt(region)),
    h('h3', h('bdi', region.name)),
    h(
      'p.hint',
      `Levels ${low} to ${high} · ${species.length - countMissing(region, progress)} of ${species.length} found`,
    ),
    h(
      'div.residents',
      species.slice(0, MOST_SHOWN).map((one) => speciesArt(one, { silhouette: !progress.found.has(one) })),
    ),
    h('p.about', region.description),
    actionButton({
      name: `explore-${id}`,
      label: 'Explore',
      tone: open ? 'primary' : undefined,
      whyNot: open
        ? team
          ? whyNot(team.id, 'explore', id)
          : 'You need a team first.'
        : needsText(region.needs),
      hint: team && topLevel(team) < low ? 'They are stronger than your team.' : undefined,
      run: async () => team && explore(team, id),
    }),
  );
}

/**
 * @param {Progress} progress
 * @param {Team | undefined} team
 */
export function regionMap(progress, team) {
  return h(
    'ol.regions',
    regionIds().map((id) => regionCard(id, progress, team)),
  );
}
