// What the admin is told before their session in this browser ends.

import { invitations } from '../../state/invitations.js';
import { pluralize } from '../../ui/format.js';

/** Null if every invitation's link has been downloaded. */
export function undownloadedWarning() {
  if (invitations.saved) return null;
  return `You have not downloaded ${pluralize(invitations.made.size, 'sign-in link')} from Invite. Only this tab has them, and only the admin can download them.`;
}
