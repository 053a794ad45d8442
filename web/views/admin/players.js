// The admin's list of players: the newest, or those found by name.

/** @import { Page, Player } from '../../api/types.js' */
/** @import { ViewFactory } from '../../ui/router.js' */
import { withNouns } from '../../game/nouns.js';
import { erase, followErasure } from '../../parts/common/erase.js';
import { empty, loaded, moreButton, nameLink, panel } from '../../parts/common/layout.js';
import { LiveList } from '../../state/live-list.js';
import { ADMIN_ID } from '../../state/session.js';
import { h } from '../../ui/dom.js';
import { Form } from '../../ui/form.js';
import { ago } from '../../ui/format.js';
import { replaceQuery } from '../../ui/router.js';
import { adminPage } from './common.js';

const ROWS = 20;
const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

/** @param {Player} player */
function playerRow({ id, name, external_id, suspended, suspension_reason, created_at }) {
  return h(
    'li.row',
    { key: id },
    h(
      'div.telling',
      nameLink(`/admin/players/${id}`, name),
      h('small', 'Joined ', ago(created_at), external_id && [' · Id ', h('bdi', external_id)]),
      suspension_reason && h('small', 'Reason: ', h('bdi', suspension_reason)),
    ),
    suspended && h('span.tag.alarm', 'Suspended'),
  );
}

/** Erases by id, because a deleted entity has no page with an Erase button. */
function eraseDeletedPanel() {
  const form = new Form('erase', { '/subject': '' }, { unknown_reference: '/subject' });
  const subject = () => form.text('/subject').match(ID)?.[0] ?? '';
  const run = () => erase(subject()).then(followErasure);
  const whyNot = () => {
    if (subject() === ADMIN_ID) return 'The admin cannot be erased.';
    return subject() ? null : 'Paste an address or an id first.';
  };
  const confirm = 'Erase it, and wipe every name that it had from history? This cannot be undone.';
  const hint = withNouns(
    'Of a player, {fighter}, {creature}, team or tournament. A name stays in history until it is erased.',
  );
  return () =>
    panel(
      'Erase what was deleted',
      form.draw(
        { label: 'Erase', tone: 'danger', confirm, run, whyNot: whyNot() },
        form.field('/subject', 'Address or id', { hint }),
      ),
    );
}

/** @type {ViewFactory} */
export function players({ query, signal }) {
  let name = query.get('name') ?? '';
  let onlySuspended = false;
  /** @type {LiveList<Page<Player>>} */
  const list = new LiveList(
    signal,
    ROWS,
    ({ take }) =>
      take('/players', {
        ...(name.trim() ? { search: name.trim() } : { order: 'newest' }),
        suspended: onlySuspended ? 'true' : null,
      }),
    ({ type }) => type.startsWith('player.'),
  );
  const leftovers = eraseDeletedPanel();

  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    name = target.value;
    replaceQuery({ name });
    list.refreshSoon();
  };
  const onchange = () => {
    onlySuspended = !onlySuspended;
    list.refreshSoon();
  };

  return {
    title: () => 'Players',
    draw: () =>
      adminPage(
        'Players',
        h(
          'div.panel',
          h(
            'div.field',
            h('label', { for: 'search' }, 'Search by name'),
            h('input', {
              id: 'search',
              type: 'search',
              autocomplete: 'off',
              maxlength: 64,
              'aria-describedby': 'search-note',
              value: name,
              oninput,
            }),
            h('p.hint', { id: 'search-note' }, 'Any word of a name, with or without its accents.'),
          ),
          h(
            'label.check',
            h('input', { type: 'checkbox', checked: onlySuspended, onchange }),
            'Only the suspended',
          ),
          h('h2', name.trim() ? 'By that name' : 'Newest first'),
          loaded(list, ({ items, next }) => [
            items.length > 0 ? h('ul', items.map(playerRow)) : !next && empty('Nobody.'),
            moreButton(list, next),
          ]),
        ),
        leftovers(),
      ),
  };
}
