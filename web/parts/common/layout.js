// Layout building blocks that all views use.

/** @import { Live } from '../../state/live.js' */
/** @import { Child } from '../../ui/dom.js' */
import { h } from '../../ui/dom.js';
import { plainWords } from '../../ui/wording.js';

/**
 * @param {string} title
 * @param {Child} [lead]
 */
export function heading(title, lead) {
  return h('div.heading', h('h1', title), lead && h('p.lead', lead));
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function panel(title, ...content) {
  return h('section.panel', { key: title, 'aria-label': title }, h('h2', title), content);
}

/** @param {Child[]} text */
export function empty(...text) {
  return h('p.empty', text);
}

/**
 * @param {string} href
 * @param {Child} label
 * @param {'primary'} [tone]
 */
export function linkButton(href, label, tone) {
  return h('a.button', { href, class: tone }, label);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function plainButton(label, onclick) {
  return h('button.button', { type: 'button', onclick }, label);
}

/**
 * The "Show more" button, for a list that has more items.
 * @param {{showMore: () => unknown}} list
 * @param {unknown} isMore
 */
export function moreButton(list, isMore) {
  return (
    Boolean(isMore) &&
    h(
      'p.show-more',
      plainButton('Show more', () => list.showMore()),
    )
  );
}

/**
 * `bdi` keeps a right-to-left name from reordering the text around it.
 * @param {string} path
 * @param {string} name
 */
export function nameLink(path, name) {
  return h('a.name', { href: `#${path}` }, h('bdi', name));
}

/**
 * @param {string} label
 * @param {[href: string, text: string][]} links
 * @param {string} current
 */
export function tabs(label, links, current) {
  const items = links.map(([href, text]) =>
    h('a', { href, 'aria-current': href === current && 'page' }, text),
  );
  return h('nav.tabs', { 'aria-label': label }, items);
}

/**
 * A table of text. It scrolls if it is too long or too wide.
 * @param {string} label
 * @param {Child[]} columns
 * @param {Child[][]} rows
 */
export function dataTable(label, columns, rows) {
  const head = columns.map((text) => h('th', { scope: 'col' }, text));
  const body = rows.map((cells) =>
    h(
      'tr',
      cells.map((cell) => h('td', cell)),
    ),
  );
  return h(
    'div.sheet',
    { tabindex: 0, role: 'group', 'aria-label': label },
    h('table', h('thead', h('tr', head)), h('tbody', body)),
  );
}

/**
 * Draws the value once it has loaded. Until then, shows a loading message or the error.
 * @template T
 * @param {Live<T>} live
 * @param {(value: T) => Child} draw
 */
export function loaded({ value, problem }, draw) {
  if (value !== undefined) return draw(value);
  return problem ? h('p.refusal', { role: 'alert' }, plainWords(problem.detail)) : h('p.loading', 'Loading…');
}

/**
 * Like `loaded`, but a 404 shows the not-found page. Use it for a view's main entity.
 * @template T
 * @param {Live<T>} live
 * @param {(value: T) => Child} draw
 */
export function loadedOrNotFound(live, draw) {
  return live.problem?.status === 404 ? notFound(live.problem.detail) : loaded(live, draw);
}

/** @param {string} detail */
export function notFound(detail) {
  return h(
    'div.narrow.stack',
    heading('Not in the lists', plainWords(detail)),
    h('p', linkButton('#/', 'Back to the yard')),
  );
}
