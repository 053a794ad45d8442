// Keeps the keyboard's place when a panel replaces the button that was pressed.

import { focusMain } from '../../ui/router.js';

/** Call it while drawing, when the pressed button is still there. It never moves to a dangerous button. */
export function keepFocusInPanel() {
  const panel = document.activeElement?.closest('main section');
  if (!(panel instanceof HTMLElement)) return;
  queueMicrotask(() => {
    if (document.activeElement !== document.body) return;
    if (!panel.isConnected) return focusMain();
    const next = panel.querySelector('input[type=radio]:checked') ?? panel.querySelector('input, .primary');
    if (!next) panel.tabIndex = -1;
    (next instanceof HTMLElement ? next : panel).focus({ preventScroll: true });
  });
}
