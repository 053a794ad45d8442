// Formats numbers and times.

import { onThisClock, secondsUntil } from '../api/clock.js';
import { h } from './dom.js';

const NUMBERS = new Intl.NumberFormat('en');
const TIMES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
const RAW_TIME = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g;

/** @param {number} number */
export function formatNumber(number) {
  return NUMBERS.format(number);
}

/**
 * A gain or a loss. Zero has no sign.
 * @param {number} change
 */
export function signed(change) {
  const size = formatNumber(Math.abs(change));
  return change === 0 ? size : `${change > 0 ? '+' : '−'}${size}`;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function pluralize(number, noun) {
  return `${formatNumber(number)} ${noun}${number === 1 ? '' : 's'}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds % 3600 === 0) return pluralize(seconds / 3600, 'hour');
  return seconds % 60 === 0 ? pluralize(seconds / 60, 'minute') : pluralize(seconds, 'second');
}

/** @param {string} words Text from the server, with timestamps in UTC. */
export function inLocalTime(words) {
  return words.replace(RAW_TIME, (time) => (Date.parse(time) ? TIMES.format(onThisClock(time)) : time));
}

/** @param {string} deadline */
export function timeLeft(deadline) {
  const seconds = Math.max(0, secondsUntil(deadline));
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 2880) return pluralize(Math.floor(minutes / 1440), 'day');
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
