// Whoever changes something calls `redraw`, and the whole page is drawn again from what is known.

/** @type {() => void} */
let paint = () => {};
let due = false;

/** @param {() => void} painter */
export function paintWith(painter) {
  paint = painter;
  redraw();
  // For countdowns and "2 min ago".
  setInterval(() => document.hidden || redraw(), 1000);
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    paint();
  });
}
