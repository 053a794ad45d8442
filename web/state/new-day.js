// Daily caps and limits start again at midnight UTC, with no event.

import { timeIn } from '../api/clock.js';
import { broadcastGap, refreshAll } from './live.js';

/** This device's idea of the server's time may be that many seconds ahead. */
const MARGIN_SECONDS = 3;

const today = () => timeIn(-MARGIN_SECONDS).slice(0, 'YYYY-MM-DD'.length);

export function watchForNewDay() {
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    broadcastGap();
    refreshAll();
  }, 1000);
}
