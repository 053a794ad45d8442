// The view that a recovery link opens. It asks before signing in, because the link may be somebody else's.

/** @import { Ref } from '../api/types.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { recoveryLink } from '../parts/account/recovery-link.js';
import { heading, linkButton, loaded, panel } from '../parts/common/layout.js';
import { Live } from '../state/live.js';
import { isAdmin, isLockedOut, playerOf, session, signIn } from '../state/session.js';
import { actionButton } from '../ui/action.js';
import { h } from '../ui/dom.js';
import { navigate, replaceQuery } from '../ui/router.js';
import { account } from './account.js';
import { privateWorld } from './private-world.js';

/** @type {ViewFactory} */
export function recover(visit) {
  const token = visit.query.get('token');
  if (!token) return isLockedOut() ? privateWorld(visit) : account(visit);
  // Remove the token from the address bar and the back button's history.
  replaceQuery({});
  const owner = new Live(
    visit.signal,
    () => playerOf(token),
    () => false,
  );
  const run = () => signIn(token).then(() => navigate('/roster'));

  /** @param {Ref} player */
  const offer = (player) => {
    const displaced = session.player?.id !== player.id && !isAdmin() && session.player;
    return [
      h('p', 'This link signs you in as ', h('b', h('bdi', player.name)), '.'),
      displaced &&
        panel(
          'Save your own link first',
          h('p', 'It will sign ', h('bdi', displaced.name), ' out.'),
          recoveryLink(),
        ),
      actionButton({ name: 'recover', label: 'Sign in', tone: 'primary', run }),
    ];
  };
  const dead = [
    h('p', 'This link does not work here. It was revoked, is cut short, or is for another world.'),
    h('p', linkButton('#/account', 'Other ways in')),
  ];
  return {
    title: () => 'Welcome',
    draw: () =>
      h('div.narrow.stack', heading('Welcome'), owner.problem?.status === 401 ? dead : loaded(owner, offer)),
  };
}
