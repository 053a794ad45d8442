// The inbox: incoming and outgoing challenges, open battles, and what has happened to the player.

/** @import { Challenge } from '../api/types.js' */
/** @import { Roster } from '../state/roster.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { keepsRequests } from '../game/labels.js';
import { battleRow } from '../parts/combat/battle-row.js';
import { challengeRow } from '../parts/combat/challenges.js';
import { newsPanels } from '../parts/combat/news.js';
import { requestStakes } from '../parts/combat/request-stakes.js';
import { empty, heading, loaded, moreButton, panel } from '../parts/common/layout.js';
import { cachedCombatant } from '../state/combatant-cache.js';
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

/**
 * @param {Roster} roster
 * @param {ReturnType<typeof requestStakes>} stakes
 */
function pendingPanels({ fighters, challenges, battles, partial }, stakes) {
  const incoming = challenges.filter(({ opponent }) => isMine(opponent));
  const stakesOf = stakes(incoming);
  const outgoing = challenges.filter(({ challenger }) => isMine(challenger));
  return [
    fighters.some(keepsRequests) &&
      listPanel(
        'Challenges to you',
        incoming.map((challenge) =>
          challengeRow(challenge, { answer: true, withdraw: false }, stakesOf(challenge)),
        ),
        'None.',
      ),
    fighters.length > 0 &&
      listPanel('Challenges from you', outgoing.map(outgoingRow), 'None is waiting for an answer.'),
    listPanel('Your battles', battles.map(battleRow), 'None is proposed or under way.'),
    moreButton(liveRoster, partial),
  ];
}

/** @type {ViewFactory} */
export function inbox({ signal }) {
  const stakes = requestStakes(signal);
  const news = newsPanels(signal);
  return {
    title: () => 'Inbox',
    draw: () => [heading('Inbox'), loaded(liveRoster, (roster) => pendingPanels(roster, stakes)), news()],
  };
}
