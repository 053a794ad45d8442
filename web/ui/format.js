// Numbers and times, as the page writes them.

import { secondsUntil } from '../api/clock.js';
import { h } from './dom.js';

const NUMBERS = new Intl.NumberFormat('en');

/** @param {number} number */
export function figure(number) {
  return NUMBERS.format(number);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${figure(number)} ${noun}${number === 1 ? '' : 's'}`;
}

/** @param {string} deadline */
export function timeLeft(deadline) {
  const seconds = Math.max(0, secondsUntil(deadline));
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @param {string} time */
export function ago(time) {
  const minutes = Math.floor(-secondsUntil(time) / 60);
  let text = `${Math.floor(minutes / 1440)} d ago`;
  if (minutes < 1) text = 'just now';
  else if (minutes < 60) text = `${minutes} min ago`;
  else if (minutes < 1440) text = `${Math.floor(minutes / 60)} h ago`;
  return h('time', { datetime: time }, text);
}
