// This world's rule book, in sections, without the notes that only a program needs.

/** @import { Block } from '../ui/markdown.js' */
import { readText } from '../api/client.js';
import { anchorOf, readBlocks } from '../ui/markdown.js';

/** @typedef {{title: string, anchor: string, blocks: Block[]}} Section */
/** @typedef {Section & {sections: Section[]}} Chapter */
/** @typedef {Extract<Block, {kind: 'table'}>} Table */
/** @typedef {{preface: Block[], chapters: Chapter[]}} Book */

/** An error code, a field or a route in parentheses. */
const API_NAME = /\s+\(`[^`]+`\)/g;
/** The rest of a paragraph, from a line that starts with these words. */
const API_NOTE = /^(?:In the API|A code in parentheses)\b.*(?:\n(?!- ).+)*\n/gm;

const ID = /`[\w-]+`/g;

/** @returns {Promise<Book>} */
export async function readBook() {
  const markdown = (await readText('/rules/book')).replace(API_NOTE, '').replace(API_NAME, '');
  /** @type {Book} */
  const book = { preface: [], chapters: [] };
  let blocks = book.preface;
  const all = readBlocks(markdown);
  const names = namesById(all);
  for (const block of all) {
    if (block.kind !== 'heading') blocks.push(block.kind === 'table' ? forPlayers(block, names) : block);
    else if (block.level > 1) {
      blocks = [];
      const section = { title: block.text, anchor: anchorOf(block.text), blocks };
      if (block.level === 2) book.chapters.push({ ...section, sections: [] });
      else book.chapters.at(-1)?.sections.push(section);
    }
  }
  return book;
}

/** @param {Table} table */
const isCatalog = ({ head }) => head[1] === 'name';

/**
 * The names in the catalog's tables. An id that two tables use stands for itself.
 * @param {Block[]} blocks
 */
function namesById(blocks) {
  /** @type {Map<string, string>} */
  const names = new Map();
  const rows = blocks.flatMap((block) => (block.kind === 'table' && isCatalog(block) ? block.rows : []));
  for (const [first, name] of rows) {
    const id = first.match(ID)?.[0] ?? '';
    names.set(id, names.has(id) ? id : name);
  }
  return names;
}

/**
 * Drops a column of error codes or ids, and puts names or words in place of the other ids.
 * @param {Table} table
 * @param {Map<string, string>} names
 * @returns {Table}
 */
function forPlayers(table, names) {
  const { head, rows } = table;
  if (head.at(-1) === 'error')
    return { ...table, head: head.slice(0, -1), rows: rows.map((row) => row.slice(0, -1)) };
  /** @param {string} cell */
  const named = (cell) => cell.replace(ID, (id) => names.get(id) ?? id);
  /** @param {string} cell */
  const spaced = (cell) => cell.replace(ID, (id) => id.slice(1, -1).replaceAll('_', ' '));
  if (!isCatalog(table)) {
    const worded = head[0] === 'kind' ? named : spaced;
    return { ...table, head: head.map(spaced), rows: rows.map((row) => row.map(worded)) };
  }
  return {
    ...table,
    head: head.toSpliced(1, 1),
    rows: rows.map(([first, name, ...rest]) => [first.replace(ID, () => name), ...rest.map(named)]),
  };
}
