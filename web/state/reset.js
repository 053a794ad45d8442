// Starting afresh. When the player changes, or the world's past does, nothing that was known may stay on show.
// Whatever holds something outside a view says here how to drop it. The view itself is opened again.

/** @type {(() => void)[]} */
const callbacks = [];

/** @param {() => void} callback */
export function onReset(callback) {
  callbacks.push(callback);
}

export function resetState() {
  for (const callback of callbacks) callback();
}
