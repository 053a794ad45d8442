// Call `redraw` after any change of state. It renders the whole page again, once per batch of calls.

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
