// All that the page shows once its world has been deleted.

/** @import { ViewFactory } from '../ui/router.js' */
import { heading, linkButton } from '../parts/common/layout.js';
import { WORLDS_URL, isServerAdmin } from '../state/home-world.js';
import { worldName } from '../state/world.js';
import { h } from '../ui/dom.js';

/** @type {ViewFactory} */
export function deletedWorld() {
  return {
    title: () => 'Deleted',
    draw: () =>
      h(
        'div.narrow.stack',
        heading(
          'This world has been deleted',
          `The server’s admin deleted ${worldName()}, with its players and its history. Its links no longer work.`,
        ),
        isServerAdmin() && h('p', linkButton(WORLDS_URL, 'All worlds')),
      ),
  };
}
