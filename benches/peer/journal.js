// The three ways in which the peer keeps a fight before answering it.
import Database from 'better-sqlite3';

/** @typedef {(fight: object) => void | Promise<void>} Journal */

/** @returns {Journal} */
export function inMemory() {
  /** @type {object[]} */
  const latest = new Array(100_000);
  let count = 0;
  return (fight) => {
    latest[count++ % latest.length] = fight;
  };
}

/**
 * An append-only log with no index, which is the cheapest thing that SQLite can be asked to keep.
 * @param {string} file
 */
function openLog(file) {
  const db = new Database(file);
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  db.exec('CREATE TABLE fights (seq INTEGER PRIMARY KEY, fight TEXT NOT NULL)');
  const insert = db.prepare('INSERT INTO fights (fight) VALUES (?)');
  return db.transaction((/** @type {object[]} */ fights) => {
    for (const fight of fights) insert.run(JSON.stringify(fight));
  });
}

/**
 * @param {string} file
 * @returns {Journal}
 */
export function oneByOne(file) {
  const commit = openLog(file);
  return (fight) => commit([fight]);
}

/**
 * One transaction for all that a turn of the event loop brought in.
 * @param {string} file
 * @returns {Journal}
 */
export function inGroups(file) {
  const commit = openLog(file);
  /** @type {object[]} */
  const group = [];
  let committed = Promise.resolve();
  return (fight) => {
    if (group.push(fight) === 1) {
      committed = new Promise((resolve) => setImmediate(resolve)).then(() => commit(group.splice(0)));
    }
    return committed;
  };
}
