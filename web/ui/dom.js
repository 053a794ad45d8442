// A small virtual DOM. Views describe elements with `h`, and `patch` updates the document to match. It reuses
// nodes, which preserves focus, selection and animations. Strings always become text nodes, never HTML.

/** @typedef {Record<string, any>} Props */
/** @typedef {VNode | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Children} Child */
/** @typedef {{readonly length: number, [index: number]: Child}} Children */

const SVG = 'http://www.w3.org/2000/svg';
/** Set as DOM properties, because the attributes of the same name only give the initial value. */
const LIVE_PROPS = ['value', 'checked'];

export class VNode {
  /**
   * @param {string} selector
   * @param {Props} props
   * @param {Child[]} children
   */
  constructor(selector, props, children) {
    const [tag, ...classes] = selector.split('.');
    this.tag = tag;
    this.selector = selector;
    /** @type {Props} */
    this.props = { ...props, class: [...classes, props.class].filter(Boolean).join(' ') || null };
    this.children = children;
  }
}

/**
 * `h('a.button', {href}, 'Fight')`. Props may be left out. They are attributes, except for `key` (identity in
 * a list), `style` (custom properties), `reveal` (scroll to it, once), `start` (`startAt` it, once), `value`,
 * `checked` and handlers such as `onclick`.
 * @param {string} selector
 * @param {Props | Child} [first]
 * @param {Child[]} rest
 */
export function h(selector, first, ...rest) {
  return first?.constructor === Object
    ? new VNode(selector, /** @type {Props} */ (first), rest)
    : new VNode(selector, {}, [/** @type {Child} */ (first), ...rest]);
}

/** @type {WeakMap<Node, {key: string, vnode: VNode | string}>} */
const drawn = new WeakMap();

/**
 * @param {Element} parent
 * @param {Child} children
 */
export function patch(parent, children) {
  const wanted = keyed(children);
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key;
    if (key && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let place = parent.firstChild;
  for (const [key, vnode] of wanted) {
    const node = kept.get(key) ?? create(vnode, parent);
    update(node, key, vnode);
    if (node === place) place = node.nextSibling;
    else parent.insertBefore(node, place);
  }
}

/**
 * A child with no key is identified by its position among siblings with the same selector. So an optional
 * sibling with another selector does not displace it.
 * @param {Child} children
 */
function keyed(children) {
  /** @type {Map<string, VNode | string>} */
  const wanted = new Map();
  /** @type {Map<string, number>} */
  const seen = new Map();
  /** @param {Child} child */
  const add = (child) => {
    if (Array.isArray(child)) return child.forEach(add);
    if (!child && child !== 0) return;
    const name = child instanceof VNode ? `${child.selector} ${child.props.key ?? ''}` : '#text';
    const nth = seen.get(name) ?? 0;
    seen.set(name, nth + 1);
    wanted.set(`${name} ${nth}`, child instanceof VNode ? child : String(child));
  };
  add(children);
  return wanted;
}

/**
 * @param {VNode | string} vnode
 * @param {Element} parent
 */
function create(vnode, parent) {
  if (typeof vnode === 'string') return document.createTextNode('');
  const inSvg = vnode.tag === 'svg' || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, vnode.tag) : document.createElement(vnode.tag);
}

/**
 * @param {ChildNode} node
 * @param {string} key
 * @param {VNode | string} vnode
 */
function update(node, key, vnode) {
  const before = drawn.get(node)?.vnode;
  if (before === vnode) return;
  drawn.set(node, { key, vnode });
  if (typeof vnode === 'string') {
    node.nodeValue = vnode;
    return;
  }
  const element = /** @type {HTMLElement & Props} */ (node);
  const old = before instanceof VNode ? before.props : {};
  for (const name of Object.keys({ ...old, ...vnode.props })) {
    if (old[name] !== vnode.props[name]) setProp(element, name, vnode.props[name]);
  }
  patch(element, vnode.children);
  // Last, because a select needs its options and a slider its range.
  for (const name of LIVE_PROPS) {
    if (name in vnode.props && element[name] !== vnode.props[name]) element[name] = vnode.props[name];
  }
}

/**
 * @param {HTMLElement & Props} element
 * @param {string} name
 * @param {any} value
 */
function setProp(element, name, value) {
  if (name === 'key' || LIVE_PROPS.includes(name)) return;
  if (name.startsWith('on')) element[name] = value ?? null;
  else if (name === 'reveal') queueMicrotask(() => value && element.scrollIntoView({ block: 'center' }));
  else if (name === 'start') queueMicrotask(() => value && startAt(element));
  else if (name === 'style') for (const part in value) element.style.setProperty(part, value[part]);
  else if (value === false || value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * Scrolls an element to the top of the window, and moves the focus to it.
 * @param {HTMLElement | null} element
 */
export function startAt(element) {
  element?.scrollIntoView();
  element?.focus({ preventScroll: true });
}
