// Finding a rival, by name or from the server's suggestions.

/** @import { Combatant, Page, Prospect } from '../api/types.js' */
/** @import { Collection } from '../state/choices.js' */
/** @import { Pager } from '../state/live-list.js' */
/** @import { Prospects } from '../state/prospects.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { View, Visit } from '../ui/router.js' */
import { HOME } from '../api/address.js';
import { read } from '../api/client.js';
import { isWild } from '../game/labels.js';
import { withNouns } from '../game/nouns.js';
import { allowancePanel } from '../parts/combat/allowance.js';
import { exploreButtons } from '../parts/combat/explore-button.js';
import { combatantPicker, rivalButtons } from '../parts/combat/rival-panel.js';
import { ownSkillRecord } from '../parts/combat/skill-record.js';
import { card } from '../parts/combatants/card.js';
import { empty, heading, linkButton, loaded, moreButton, panel, tabs } from '../parts/common/layout.js';
import { term } from '../parts/common/term.js';
import { sampleDataButton } from '../parts/onboarding/sample-data-button.js';
import { hasSpecies, hasWilds } from '../state/catalog.js';
import { selectedCombatant } from '../state/choices.js';
import { LiveList } from '../state/live-list.js';
import { about } from '../state/live.js';
import { refreshStaleProspects, readProspects } from '../state/prospects.js';
import { isMine, liveRoster, roster } from '../state/roster.js';
import { session } from '../state/session.js';
import { copyable } from '../ui/copy.js';
import { h } from '../ui/dom.js';
import { timeLeft } from '../ui/format.js';
import { replaceQuery } from '../ui/router.js';

const SHOWN = 12;
const MAX_SUGGESTED = 50;
const PAUSE_MS = 500;

const COLLECTIONS = {
  fighters: {
    label: 'Search by name',
    lead: 'A challenge is one fight, for {wealth} and rating. A battle is played turn by turn, for glory.',
  },
  creatures: {
    label: 'Search by nickname or species',
    lead: 'A battle is played turn by turn, and its victor gains experience.',
  },
};

/** @typedef {{items: Combatant[], more: boolean, prospects: Prospects}} Found */

/**
 * The server's suggested rivals, topped up with other combatants if there are too few.
 * @param {Collection} collection
 * @param {string | undefined} mine
 * @param {Set<string>} ids The ids suggested so far. Their order is kept, because a card that moved with each
 *   rating change could take a click meant for another.
 * @param {Pager} pager
 * @returns {Promise<Found>}
 */
async function suggest(collection, mine, ids, { length, take }) {
  /** @type {[Page<Combatant>, Page<Prospect> | undefined]} */
  const [anyone, near] = await Promise.all([
    take(`/${collection}`),
    mine && ids.size < length
      ? read(`/${collection}/${mine}/opponents`, { limit: Math.min(length, MAX_SUGGESTED) })
      : undefined,
  ]);
  const more = Boolean(anyone.next);
  if (!mine) return { items: anyone.items, more, prospects: await readProspects(collection, mine, []) };

  for (const one of [...(near?.items ?? []).map(({ opponent }) => opponent), ...anyone.items]) {
    if (ids.size < length && one.id !== mine && !isWild(one)) ids.add(one.id);
  }
  const prospects = await readProspects(collection, mine, [...ids]);
  const present = new Map(prospects.battles.map(({ opponent }) => [opponent.id, opponent]));
  for (const id of ids) if (!present.has(id)) ids.delete(id);
  return { items: [...ids].flatMap((id) => present.get(id) ?? []), more, prospects };
}

/**
 * @param {Collection} collection
 * @param {string | undefined} mine
 * @param {string} name
 * @param {Pager} pager
 * @returns {Promise<Found>}
 */
async function search(collection, mine, name, { take }) {
  /** @type {Page<Combatant>} */
  const { items, next } = await take(`/${collection}`, { search: name });
  const others = items.map(({ id }) => id).filter((id) => id !== mine);
  return { items, more: Boolean(next), prospects: await readProspects(collection, mine, others) };
}

/** @param {Collection} collection */
function nobodyElse(collection) {
  return h(
    'div.panel',
    h(
      'p',
      withNouns(
        `No other player has a ${collection === 'fighters' ? '{fighter}' : '{creature}'} yet. Send a friend this address:`,
      ),
    ),
    copyable(HOME.href),
    collection === 'creatures' && h('p', linkButton('#/fighters', withNouns('Look for a {fighter} instead'))),
  );
}

/**
 * Where to go when no suggested rival can be met now.
 * @param {Prospect[]} prospects
 * @param {Child} [others] More buttons.
 */
function allWaiting(prospects, others) {
  if (prospects.length === 0 || !prospects.every(({ blocked_by }) => blocked_by)) return null;
  const [soonest] = prospects.flatMap(({ retry_at }) => retry_at ?? []).sort();
  if (!soonest) return null;
  return panel(
    'Nobody is ready',
    h(
      'p',
      'The first ',
      term('rematch wait'),
      ` ends in ${timeLeft(soonest)}. Tournaments have no such wait.`,
    ),
    h(
      'div.actions',
      linkButton('#/tournaments', 'Play in a tournament', 'primary'),
      hasWilds() ? linkButton('#/wilds', 'Go to the wilds') : others,
    ),
    h('p', 'Or send a friend this address:'),
    copyable(HOME.href),
  );
}

/**
 * A team's rivals are on its own page.
 * @returns {[string, string][]}
 */
function teamsTab() {
  const { teams } = roster();
  return hasSpecies() ? [[teams.length === 1 ? `#/teams/${teams[0].id}` : '#/teams', 'Teams']] : [];
}

function explorePanel() {
  const button = exploreButtons();
  return (
    button &&
    panel(
      'The wild',
      h('p', withNouns('There is always a wild {creature} of about your strength to battle.')),
      button,
    )
  );
}

/**
 * @param {Collection} collection
 * @param {Visit} visit
 * @returns {View}
 */
export function rivals(collection, { query, signal }) {
  let name = query.get('name') ?? '';
  /** @type {Set<string>} */
  let suggested = new Set();
  const sent = () => selectedCombatant(collection)?.id;
  /** @param {Pager} pager */
  const load = async (pager) => {
    if (!liveRoster.value) await liveRoster.refresh();
    return name.trim()
      ? search(collection, sent(), name.trim(), pager)
      : suggest(collection, sent(), suggested, pager);
  };
  const results = new LiveList(
    signal,
    SHOWN,
    load,
    (event, { items, more }) =>
      about(session.player?.id, sent(), ...items.map(({ id }) => id))(event) ||
      (!more && event.type.endsWith('.created')),
    PAUSE_MS,
  );
  refreshStaleProspects(signal, results, sent);
  const record = ownSkillRecord(signal);
  const allowance = allowancePanel(signal);
  const sampleButton = sampleDataButton(signal);

  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    name = target.value;
    replaceQuery({ name });
    results.refreshSoon();
  };

  const resetSuggestions = () => {
    suggested = new Set();
    results.refresh();
  };

  /** @param {Found} found */
  const list = ({ items, more, prospects }) => {
    const mine = selectedCombatant(collection);
    const others = items.filter((one) => one.id !== mine?.id && !isWild(one));
    // The player's own combatants go last, because some rulesets forbid them to meet.
    const cards = others
      .toSorted((one, other) => Number(isMine(one)) - Number(isMine(other)))
      .map((one) => card(one, mine && rivalButtons(mine, one, prospects)));
    const searching = Boolean(name.trim());
    return [
      !more && searching && others.length === 0 && empty('Nobody goes by that name.'),
      !more && !searching && others.every(isMine) && nobodyElse(collection),
      !searching &&
        (collection === 'fighters'
          ? allWaiting(prospects.fights, exploreButtons())
          : allWaiting(prospects.battles)),
      !searching && sampleButton(),
      cards.length > 0 && h('ul.cards', cards),
      moreButton(results, more),
    ];
  };

  return {
    title: () => 'Find a rival',
    draw: () => [
      heading('Find a rival', withNouns(COLLECTIONS[collection].lead)),
      tabs(
        'Sort of rival',
        [['#/fighters', withNouns('{Fighters}')], ['#/creatures', withNouns('{Creatures}')], ...teamsTab()],
        `#/${collection}`,
      ),
      h(
        'div.panel',
        combatantPicker(collection, record, undefined, resetSuggestions),
        h(
          'div.field',
          h('label', { for: 'search' }, COLLECTIONS[collection].label),
          h('input', {
            id: 'search',
            type: 'search',
            placeholder: 'Any word of it',
            autocomplete: 'off',
            value: name,
            oninput,
          }),
        ),
      ),
      allowance(),
      collection === 'creatures' && explorePanel(),
      h('h2', name.trim() ? 'By that name' : 'Suggested for you'),
      loaded(results, list),
    ],
  };
}
