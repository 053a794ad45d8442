// Whoever changes something calls `redraw`, and the whole page is drawn again from what is known.

/** @type {() => void} */
let render = () => {};
let due = false;

/** @param {() => void} renderer */
export function setRenderer(renderer) {
  render = renderer;
  redraw();
  // For countdowns and "2 min ago".
  setInterval(() => document.hidden || redraw(), 1000);
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    render();
  });
}
