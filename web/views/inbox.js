// What waits for the player, and what they are waiting for.

/** @import { Roster } from '../state/roster.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Opener } from '../ui/router.js' */
import { battleRow } from '../parts/battle-row.js';
import { empty, heading, loaded, panel } from '../parts/layout.js';
import { requestRow } from '../parts/requests.js';
import { isMine, liveRoster } from '../state/roster.js';
import { h } from '../ui/dom.js';

/**
 * @param {string} title
 * @param {Child[]} rows
 * @param {string} otherwise
 */
function tray(title, rows, otherwise) {
  return panel(title, rows.length > 0 ? h('ul', rows) : empty(otherwise));
}

/** @param {Roster} roster */
function trays({ challenges, battles }) {
  const incoming = challenges.filter(({ opponent }) => isMine(opponent));
  const outgoing = challenges.filter(({ challenger }) => isMine(challenger));
  return [
    tray(
      'Challenges to you',
      incoming.map((challenge) => requestRow(challenge, { answer: true, withdraw: false })),
      'None. Only warriors and knights keep requests; the others fight at once.',
    ),
    tray(
      'Challenges from you',
      outgoing.map((challenge) => requestRow(challenge, { answer: false, withdraw: true })),
      'None is waiting for an answer.',
    ),
    tray('Your battles', battles.map(battleRow), 'None is proposed or under way.'),
  ];
}

/** @type {Opener} */
export function inbox() {
  return { title: () => 'Inbox', draw: () => [heading('Inbox'), loaded(liveRoster, trays)] };
}
