// What waits for the player, and what they are waiting for.

/** @import { Challenge } from '../api/types.js' */
/** @import { Roster } from '../state/roster.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Opener } from '../ui/router.js' */
import { battleRow } from '../parts/battle-row.js';
import { feed } from '../parts/feed.js';
import { empty, heading, loaded, moreButton, panel } from '../parts/layout.js';
import { requestRow } from '../parts/requests.js';
import { watchEndings } from '../state/endings.js';
import { likeness } from '../state/likeness.js';
import { isMine, liveRoster } from '../state/roster.js';
import { guestsWelcome } from '../state/session.js';
import { h } from '../ui/dom.js';

/**
 * @param {string} title
 * @param {Child[]} rows
 * @param {string} otherwise
 */
function tray(title, rows, otherwise) {
  return panel(title, rows.length > 0 ? h('ul', rows) : empty(otherwise));
}

/**
 * Nobody may be there to answer for a guest's fighter, so the one who waits is offered to.
 * @param {Challenge} challenge
 */
function outgoingRow(challenge) {
  const { opponent } = challenge;
  const standIn = guestsWelcome() && !isMine(opponent) && likeness('fighters', opponent)?.owner === null;
  return requestRow(challenge, { answer: false, withdraw: true, standIn });
}

/** @param {Roster} roster */
function trays({ challenges, battles, partial }) {
  const incoming = challenges.filter(({ opponent }) => isMine(opponent));
  const outgoing = challenges.filter(({ challenger }) => isMine(challenger));
  return [
    tray(
      'Challenges to you',
      incoming.map((challenge) => requestRow(challenge, { answer: true, withdraw: false })),
      'None. Only warriors and knights keep requests; the others fight at once.',
    ),
    tray('Challenges from you', outgoing.map(outgoingRow), 'None is waiting for an answer.'),
    tray('Your battles', battles.map(battleRow), 'None is proposed or under way.'),
    moreButton(liveRoster, partial),
  ];
}

/** @type {Opener} */
export function inbox({ leaving }) {
  const endings = watchEndings(leaving);
  const ended = () =>
    panel(
      'Lately ended',
      loaded(endings, ({ items, next }) => [feed(items), moreButton(endings, next)]),
    );
  return { title: () => 'Inbox', draw: () => [heading('Inbox'), loaded(liveRoster, trays), ended()] };
}
