// A picture from the catalog. It is always beside a name, so screen readers skip it.

import { urlOf } from '../api/address.js';
import { h } from '../ui/dom.js';
import { redraw } from '../ui/redraw.js';

/** @type {Set<string>} */
const failed = new Set();

/**
 * Null if there is no picture, or if it could not be loaded. The caller then draws its own.
 * @param {string | null} address An `https` URL, or a path under `/app/`.
 */
export function picture(address) {
  if (!address || failed.has(address)) return null;
  const onerror = () => {
    failed.add(address);
    redraw();
  };
  const src = address.startsWith('/') ? urlOf(address) : address;
  // The policy comes before `src`, which starts the request.
  return h('img.picture', { key: address, referrerpolicy: 'no-referrer', alt: '', onerror, src });
}
