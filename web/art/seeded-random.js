// Pseudo-random choices seeded by an id, so an emblem always looks the same without being stored.

/** @param {string} id */
export function seededPicker(id) {
  // FNV-1a over the whole id, since ids made close together share their first half.
  let state = 0x811c9dc5;
  for (const letter of id) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193);

  /**
   * @template T
   * @param {T[]} options
   */
  return function pick(options) {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
    return options[(state >>> 8) % options.length];
  };
}
