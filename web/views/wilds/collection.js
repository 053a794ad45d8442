// The collection: each species that the player has owned, and silhouettes of the others.

/** @import { Progress } from './progress.js' */
import { speciesArt } from '../../art/species.js';
import { typeStyle } from '../../game/creature-types.js';
import { evolutionLines } from '../../game/species.js';
import { typeTag } from '../../parts/combatants/card.js';
import { panel } from '../../parts/common/layout.js';
import { meter } from '../../parts/common/meter.js';
import { catalog } from '../../state/catalog.js';
import { h } from '../../ui/dom.js';
import { regionIds } from './progress.js';

/** @param {string} id */
function whereToFind(id) {
  const region = regionIds().find((one) => Object.hasOwn(catalog.regions[one].species, id));
  if (region) return catalog.regions[region].name;
  const evolves = Object.values(catalog.species).find((one) => one.evolves?.into === id)?.evolves;
  if (evolves) return `Evolves at level\u00a0${evolves.level}`;
  return catalog.species[id].starter ? 'A starter' : 'Not in the wilds';
}

/** @param {Progress} progress */
export function collectionPanel({ found }) {
  const ids = [...new Set(evolutionLines().flat())].filter(
    (id) => found.has(id) || !catalog.species[id].retired,
  );
  const entries = ids.map((id) => {
    const { name, type, description } = catalog.species[id];
    return found.has(id)
      ? h(
          'li.found',
          { key: id, style: typeStyle(type), title: description },
          speciesArt(id),
          h('b', h('bdi', name)),
          typeTag(type),
        )
      : h(
          'li',
          { key: id },
          speciesArt(id, { silhouette: true }),
          h('span.unseen', 'Not found: '),
          h('small', whereToFind(id)),
        );
  });
  return panel(
    'Collection',
    meter({ label: 'Species found', value: found.size, max: ids.length, tone: 'gilt' }),
    h('ul.collection', entries),
  );
}
