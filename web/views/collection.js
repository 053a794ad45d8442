// The species that the player has found, and where to find the others.

/** @import { ViewFactory } from '../ui/router.js' */
import { heading, loaded, notFound } from '../parts/common/layout.js';
import { hasSpecies } from '../state/catalog.js';
import { collectionPanel } from './wilds/collection.js';
import { watchProgress } from './wilds/progress.js';

/** @type {ViewFactory} */
export function collection({ signal }) {
  const live = watchProgress(signal);
  return {
    title: () => 'Your collection',
    draw: () =>
      hasSpecies()
        ? [heading('Your collection'), loaded(live, collectionPanel)]
        : notFound('This game has no species to collect.'),
  };
}
