// The recovery link, which signs a player in. Its token is in the URL fragment, which browsers do not send to
// servers.

import { HOME } from '../../api/address.js';
import { session } from '../../state/session.js';
import { copyable } from '../../ui/copy.js';
import { h } from '../../ui/dom.js';

/**
 * @param {string} token
 * @param {string} [address] The base URL of the world that issued the token.
 */
export function signInLink(token, address = HOME.href) {
  return `${address}#/recover?${new URLSearchParams({ token })}`;
}

export function recoveryLink() {
  return [
    h(
      'p',
      'There is no password and no email: this link is your way back in, on any device. ',
      'Keep it somewhere safe, and to yourself. Whoever has it can play as you.',
    ),
    copyable(signInLink(session.token ?? '')),
  ];
}

/** @param {string} pasted A recovery link, or a bare token. */
export function tokenIn(pasted) {
  const [text, search] = pasted.trim().split('#/recover?');
  return new URLSearchParams(search).get('token') ?? text;
}
