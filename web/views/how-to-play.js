// How to play: the world's rule book, with its contents. `?section=` names a heading to open it at.

/** @import { Book, Section } from '../state/rule-book.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Block } from '../ui/markdown.js' */
/** @import { ViewFactory } from '../ui/router.js' */
import { dataTable, heading, loaded } from '../parts/common/layout.js';
import { Live } from '../state/live.js';
import { readBook } from '../state/rule-book.js';
import { h, startAt } from '../ui/dom.js';
import { drawInline } from '../ui/markdown.js';

const CONTENTS = 'contents';

/** @type {ViewFactory} */
export function howToPlay({ query, signal }) {
  // The book is long, so it is laid out once for each load. A change of rules reloads every value.
  const load = async () => drawBook(await readBook(), query.get('section'));
  const book = new Live(signal, load, () => false);
  return {
    title: () => 'How to play',
    draw: () => [heading('How to play'), loaded(book, (drawn) => drawn)],
  };
}

/**
 * Scrolls within the view. A plain link would reopen it, and do nothing if the address were the same.
 * @param {string} anchor
 * @param {Child} label
 */
function sectionLink(anchor, label) {
  const href = `#/how-to-play?section=${anchor}`;
  /** @param {MouseEvent} click */
  const onclick = (click) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    if (location.hash !== href) history.pushState(null, '', href);
    startAt(document.getElementById(`rule-${anchor}`));
  };
  return h('a', { href, onclick }, label);
}

/**
 * @param {Book} book
 * @param {string | null} sought
 */
function drawBook({ preface, chapters }, sought) {
  const anchors = chapters.flatMap((chapter) => [chapter, ...chapter.sections]).map(({ anchor }) => anchor);
  /** @param {string} text */
  const inline = (text) =>
    drawInline(text, (target, label) =>
      anchors.includes(target.slice(1)) ? sectionLink(target.slice(1), label) : label,
    );
  /** @type {(tag: string, anchor: string, title: string) => Child} */
  const headingOf = (tag, anchor, title) =>
    h(tag, { key: anchor, id: `rule-${anchor}`, tabindex: -1, start: anchor === sought }, inline(title));
  /** @type {(tag: string, section: Section) => Child} */
  const drawSection = (tag, { anchor, title, blocks }) => [
    headingOf(tag, anchor, title),
    drawBlocks(blocks, title, inline),
  ];
  /** @param {Section} section */
  const entry = ({ anchor, title }) => sectionLink(anchor, inline(title));

  const contents = chapters.map((chapter) =>
    h(
      'li',
      h('b', entry(chapter)),
      chapter.sections.length > 0 &&
        h(
          'ul',
          chapter.sections.map((section) => h('li', entry(section))),
        ),
    ),
  );
  return h(
    'div.book',
    h(
      'nav.panel.contents',
      { 'aria-label': 'Contents' },
      headingOf('h2', CONTENTS, 'Contents'),
      h('ol', contents),
    ),
    h(
      'div.stack.chapters',
      h('div.panel', drawBlocks(preface, 'Ways to compete', inline)),
      chapters.map((chapter) =>
        h(
          'section.panel',
          { key: chapter.anchor },
          drawSection('h2', chapter),
          chapter.sections.map((section) => drawSection('h3', section)),
          h('p.back', sectionLink(CONTENTS, 'Back to the contents')),
        ),
      ),
    ),
  );
}

/**
 * @param {Block[]} blocks
 * @param {string} title Names a table for a screen reader.
 * @param {(text: string) => Child} inline
 */
function drawBlocks(blocks, title, inline) {
  return blocks.map((block) => {
    if (block.kind === 'table') {
      const rows = block.rows.map((row) => row.map(inline));
      return dataTable(title, block.head.map(inline), rows);
    }
    if (block.kind === 'list') {
      const items = block.items.map((item) => h('li', inline(item)));
      return h(block.ordered ? 'ol' : 'ul', items);
    }
    return block.kind === 'code' ? h('pre', block.text) : h('p', inline(block.text));
  });
}
