// The server words its refusals for programmers. This rewords them for players.

import { inLocalTime } from './format.js';

/** @type {[RegExp, string][]} */
const REWORDINGS = [
  // A form has no quotes to leave out.
  [/, without quotes\b/g, ''],
  [/unless `evolution\.type` gives the type/g, 'unless you choose a type'],
  [/a letter that a type in GET \/catalog lists/g, 'one of the types’ letters'],
  [/^.*`around`.*$/g, 'That entry is not ranked here.'],
];
/** A field or a rule, such as `fights.stake`. */
const KEY = /`([a-z][a-z_.]*)`/g;

/** @param {string} detail */
export function plainWords(detail) {
  const reworded = REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), detail);
  return inLocalTime(reworded.replace(KEY, (_, key) => key.replace(/[_.]/g, ' ')));
}
