// What a creature of the catalog has beyond its figures: its moves and its evolution line.

/** @import { Creature } from '../../api/types.js' */
import { speciesArt } from '../../art/species.js';
import { moveText } from '../../game/move-text.js';
import { withNouns } from '../../game/nouns.js';
import { isCatalogOnly, lineOf, speciesName } from '../../game/species.js';
import { catalog, entryOf } from '../../state/catalog.js';
import { roster } from '../../state/roster.js';
import { h } from '../../ui/dom.js';
import { linkButton, panel } from '../common/layout.js';
import { typeTag } from './card.js';

/** @param {'primary'} [tone] */
export function newCreatureButton(tone) {
  if (!isCatalogOnly()) return linkButton('#/creatures/new', withNouns('Create a {creature}'), tone);
  const label = roster().creatures.length > 0 ? withNouns('Find a {creature}') : 'Choose a starter';
  return linkButton('#/wilds', label, tone);
}

/** @param {string} id */
export function moveLabel(id) {
  const move = entryOf(catalog.moves, id);
  return h(
    'span.move-label',
    h('b', h('bdi', move?.name ?? id)),
    move?.type && [' ', typeTag(move.type)],
    move && h('small', moveText(move)),
  );
}

/** @param {Creature} creature */
export function speciesPanels({ species_id, moves, level }) {
  const species = entryOf(catalog.species, species_id);
  if (!species_id || !species) return null;
  const toCome = Object.entries(species.moves)
    .filter(([id, at]) => at > level && !moves?.includes(id))
    .toSorted(([, one], [, other]) => one - other);
  const line = lineOf(species_id);
  const stages = line.map((id, index) =>
    h(
      'li',
      { key: id, 'aria-current': id === species_id && 'step' },
      speciesArt(id, { silhouette: index > line.indexOf(species_id) }),
      h('b', h('bdi', speciesName(id))),
      index > 0 && h('small', `Level ${catalog.species[line[index - 1]].evolves?.level}`),
    ),
  );
  return h(
    'div.columns',
    panel(
      'Moves',
      h(
        'ul.move-list',
        moves?.map((id) => h('li', moveLabel(id))),
        toCome.map(([id, at]) => h('li.to-come', moveLabel(id), h('small', `Learned at level ${at}`))),
      ),
    ),
    panel('Species', species.description && h('p', species.description), h('ol.lineup', stages)),
  );
}
