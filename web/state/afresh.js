// Starting afresh. When the player changes, or the world's past does, nothing that was known may stay on show.
// Whatever holds something outside a view says here how to drop it. The view itself is opened again.

/** @type {(() => void)[]} */
const droppers = [];

/** @param {() => void} drop */
export function whenAfresh(drop) {
  droppers.push(drop);
}

export function startAfresh() {
  for (const drop of droppers) drop();
}
