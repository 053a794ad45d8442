// Reads the Markdown that the server's rule book is written in, and no more of the language than that. The
// result is data and virtual nodes, so a name in the book can never become markup.

/** @import { Child } from './dom.js' */
import { h } from './dom.js';

/**
 * @typedef {{kind: 'heading', level: number, text: string}
 *   | {kind: 'paragraph' | 'code', text: string}
 *   | {kind: 'list', ordered: boolean, items: string[]}
 *   | {kind: 'table', head: string[], rows: string[][]}} Block
 */

const HEADING = /^(#+) (.*)/;
const ITEM = /^(?:-|\d+\.) /;
const CELL = /\|((?:\\.|[^\\|])*)(?=\|)/gs;
const INLINE =
  /\\(?<escaped>.)|&(?<entity>lt|gt|amp);|`(?<code>[^`]+)`|(?<stars>\*\*?)(?<stressed>(?:\\.|[^\\*])+)\k<stars>|\[(?<label>(?:\\.|[^\\\]])+)\]\((?<target>[^)]*)\)|(?<plain>[^\\&`*[]+|.)/gs;
/** @type {Record<string, string>} */
const ENTITIES = { lt: '<', gt: '>', amp: '&' };

/** @param {string} line */
const cellsOf = (line) => [...line.matchAll(CELL)].map(([, cell]) => cell.trim());

/**
 * @param {string} markdown
 * @returns {Block[]}
 */
export function readBlocks(markdown) {
  const lines = markdown.split('\n');
  /** @type {Block[]} */
  const blocks = [];
  /** @param {(line: string) => boolean} belongs */
  const takeWhile = (belongs) => {
    const end = lines.findIndex((line) => !belongs(line));
    return lines.splice(0, end < 0 ? lines.length : end);
  };
  /** @param {string} line */
  const isProse = (line) => line.trim() !== '' && !/^(\||```|#+ )/.test(line);

  for (let line = lines.shift(); line !== undefined; line = lines.shift()) {
    const heading = line.match(HEADING);
    if (heading) {
      blocks.push({ kind: 'heading', level: heading[1].length, text: heading[2] });
    } else if (line.startsWith('```')) {
      blocks.push({ kind: 'code', text: takeWhile((next) => next !== '```').join('\n') });
      lines.shift();
    } else if (line.startsWith('|')) {
      const [, ...rows] = takeWhile((next) => next.startsWith('|'));
      blocks.push({ kind: 'table', head: cellsOf(line), rows: rows.map(cellsOf) });
    } else if (ITEM.test(line)) {
      const text = [line.replace(ITEM, ''), ...takeWhile(isProse)].join('\n');
      blocks.push({ kind: 'list', ordered: /^\d/.test(line), items: text.split(/\n(?:-|\d+\.) /) });
    } else if (line.trim()) {
      const rest = takeWhile((next) => isProse(next) && !/^(-|1\.) /.test(next));
      blocks.push({ kind: 'paragraph', text: [line, ...rest].join('\n') });
    }
  }
  return blocks;
}

/**
 * @param {string} text
 * @param {(target: string, label: Child) => Child} link Decides what a link becomes.
 * @returns {Child[]}
 */
export function drawInline(text, link) {
  return [...text.matchAll(INLINE)].map(({ groups = {} }) => {
    const { escaped, entity, code, stars, stressed, label, target, plain } = groups;
    if (code) return h('code', code);
    if (stars) return h(stars === '*' ? 'em' : 'strong', drawInline(stressed, link));
    if (label) return link(target, drawInline(label, link));
    return entity ? ENTITIES[entity] : (escaped ?? plain);
  });
}

/**
 * The anchor that links in the book use for a heading.
 * @param {string} heading
 */
export function anchorOf(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}
