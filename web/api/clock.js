// The server's time. Deadlines use the server's clock, and a device's clock may be minutes off.

/** The Date header is in whole seconds and takes time to arrive, so a smaller difference is noise. */
const NOISE_MS = 3000;

let skew = 0;
let lead = 0;

/** @param {string | null} dateHeader */
export function setClock(dateHeader) {
  const difference = Date.parse(dateHeader ?? '') - Date.now();
  if (!Number.isNaN(difference)) skew = Math.abs(difference) > NOISE_MS ? difference : 0;
}

/** @param {number} seconds How far the world's time is ahead of the Date header. */
export function setLead(seconds) {
  lead = seconds * 1000;
}

/**
 * Converts a server timestamp to milliseconds on this device's clock.
 * @param {string} time
 */
export function onThisClock(time) {
  return Date.parse(time) - skew - lead;
}

/**
 * The server timestamp for `seconds` from now.
 * @param {number} seconds
 */
export function timeIn(seconds) {
  return new Date(Date.now() + skew + lead + seconds * 1000).toISOString();
}

/**
 * Negative for a time that has passed.
 * @param {string} time
 */
export function secondsUntil(time) {
  return Math.ceil((onThisClock(time) - Date.now()) / 1000);
}

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
