// The inbox: incoming and outgoing challenges, open battles, and those that ended recently.

/** @import { Challenge } from '../api/types.js' */
/** @import { Roster } from '../state/roster.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { kindName } from '../game/labels.js';
import { battleRow } from '../parts/combat/battle-row.js';
import { challengeRow } from '../parts/combat/challenges.js';
import { feed } from '../parts/common/feed.js';
import { empty, heading, loaded, moreButton, panel } from '../parts/common/layout.js';
import { cachedCombatant } from '../state/combatant-cache.js';
import { watchRecentlyEnded } from '../state/recently-ended.js';
import { isMine, liveRoster } from '../state/roster.js';
import { guestsAllowed } from '../state/session.js';
import { h } from '../ui/dom.js';

/**
 * @param {string} title
 * @param {Child[]} rows
 * @param {string} otherwise
 */
function listPanel(title, rows, otherwise) {
  return panel(title, rows.length > 0 ? h('ul', rows) : empty(otherwise));
}

/**
 * A guest's fighter may have nobody to answer for it, so the challenger may accept on its behalf.
 * @param {Challenge} challenge
 */
function outgoingRow(challenge) {
  const { opponent } = challenge;
  const standIn =
    guestsAllowed() && !isMine(opponent) && cachedCombatant('fighters', opponent)?.owner === null;
  return challengeRow(challenge, { answer: false, withdraw: true, standIn });
}

/** @param {Roster} roster */
function pendingPanels({ challenges, battles, partial }) {
  const incoming = challenges.filter(({ opponent }) => isMine(opponent));
  const outgoing = challenges.filter(({ challenger }) => isMine(challenger));
  return [
    listPanel(
      'Challenges to you',
      incoming.map((challenge) => challengeRow(challenge, { answer: true, withdraw: false })),
      `None. Only the kinds ${kindName('warrior')} and ${kindName('knight_errant')} keep requests; the others fight at once.`,
    ),
    listPanel('Challenges from you', outgoing.map(outgoingRow), 'None is waiting for an answer.'),
    listPanel('Your battles', battles.map(battleRow), 'None is proposed or under way.'),
    moreButton(liveRoster, partial),
  ];
}

/** @type {ViewFactory} */
export function inbox({ signal }) {
  const endings = watchRecentlyEnded(signal);
  const ended = () =>
    panel(
      'Lately ended',
      loaded(endings, ({ items, next }) => [feed(items), moreButton(endings, next)]),
    );
  return { title: () => 'Inbox', draw: () => [heading('Inbox'), loaded(liveRoster, pendingPanels), ended()] };
}
