// Erasure: deleting an entity, and removing its names from the world's history.

/** @import { Erasure, Ref } from '../../api/types.js' */
import { write } from '../../api/client.js';
import { actionButton } from '../../ui/action.js';
import { navigate } from '../../ui/router.js';

/**
 * @param {string} subject
 * @returns {Promise<Erasure>}
 */
export const erase = (subject) => write('POST', '/erasures', { subject });

/** @param {Erasure} erasure */
export const followErasure = ({ id }) => navigate(`/erasures/${id}`);

/**
 * @param {Ref} subject
 * @param {string} hint Describes what will be erased.
 */
export function eraseButton({ id, name }, hint) {
  return actionButton({
    name: 'erase',
    label: 'Erase',
    tone: 'danger',
    hint,
    confirm: `Erase ${name}? ${hint} This cannot be undone.`,
    run: () => erase(id).then(followErasure),
  });
}
