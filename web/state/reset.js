// Clears client-side state when the player changes, or when the world's history does (after a restore, say).
// A module that keeps state outside a view registers a callback with `onReset`. The view itself is reopened.

/** @type {(() => void)[]} */
const callbacks = [];

/** @param {() => void} callback */
export function onReset(callback) {
  callbacks.push(callback);
}

export function resetState() {
  for (const callback of callbacks) callback();
}
