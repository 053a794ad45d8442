// A link from one of the game's terms to its place in How to play.

/** @import { GameTerm } from '../../game/terms.js' */
import { sectionOf } from '../../game/terms.js';
import { isLockedOut } from '../../state/session.js';
import { h } from '../../ui/dom.js';

/**
 * Plain text if this world has turned the rule off. Do not put it inside another link or a button.
 * @param {GameTerm} name
 * @param {string} [text]
 */
export function term(name, text = name) {
  const section = !isLockedOut() && sectionOf(name);
  return section ? h('a.term', { href: `#/how-to-play?section=${section}` }, text) : text;
}
