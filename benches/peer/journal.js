// How the peer keeps a fight, and the receipt for its key, before answering it.
import Database from 'better-sqlite3';

/**
 * @typedef {{ key: Buffer, request: Buffer, outcome: string }} Receipt
 * @typedef {{ fight: object, receipt?: Receipt }} Entry
 * @typedef {object} Journal
 * @property {(entry: Entry) => void | Promise<void>} keep
 * @property {(key: Buffer) => Receipt | Promise<Receipt> | undefined} find
 */

/**
 * Fights go in an append-only log with no index, which is the cheapest thing that SQLite can be asked to keep.
 * @param {string} file
 */
function open(file) {
  const db = new Database(file);
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  db.exec(`CREATE TABLE fights (seq INTEGER PRIMARY KEY, fight TEXT NOT NULL);
    CREATE TABLE receipts (key BLOB NOT NULL UNIQUE, request BLOB NOT NULL, outcome TEXT NOT NULL)`);
  const addFight = db.prepare('INSERT INTO fights (fight) VALUES (?)');
  const addReceipt = db.prepare('INSERT INTO receipts VALUES (?, ?, ?)');
  const select = db.prepare('SELECT * FROM receipts WHERE key = ?');
  return {
    commit: db.transaction((/** @type {Entry[]} */ entries) => {
      for (const { fight, receipt } of entries) {
        addFight.run(JSON.stringify(fight));
        if (receipt) addReceipt.run(receipt.key, receipt.request, receipt.outcome);
      }
    }),
    find: (/** @type {Buffer} */ key) => /** @type {Receipt | undefined} */ (select.get(key)),
  };
}

/**
 * @param {string} file
 * @returns {Journal}
 */
export function oneByOne(file) {
  const { commit, find } = open(file);
  return { keep: (entry) => commit([entry]), find };
}

/**
 * One transaction for all that a turn of the event loop brought in.
 * @param {string} file
 * @returns {Journal}
 */
export function inGroups(file) {
  const { commit, find } = open(file);
  /** @type {Entry[]} */
  const group = [];
  let committed = Promise.resolve();
  return {
    keep(entry) {
      if (group.push(entry) === 1) {
        committed = new Promise((resolve) => setImmediate(resolve)).then(() => commit(group.splice(0)));
      }
      return committed;
    },
    find(key) {
      const waiting = group.find(({ receipt }) => receipt?.key[0] === key[0] && receipt.key.equals(key))?.receipt;
      return waiting ? committed.then(() => waiting) : find(key);
    },
  };
}
