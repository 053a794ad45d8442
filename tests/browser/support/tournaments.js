// Helpers that create tournaments and their entrants.

import { ADMIN } from './server.js';

export const levels = (level, more) => ({
  skills: { spear: level, unarmed_combat: level, mace: level, broadsword: level, ...more },
});

/** Guests' fighters, whom anybody may enter. */
export async function field(server, size, more) {
  const fighters = [];
  for (let place = 1; place <= size; place++) fighters.push(await server.fighter(`Squire ${place}`, more));
  return fighters;
}

/** Returns the tournament's path. */
export async function host(server, name, format, entrants, more, token = ADMIN) {
  const body = { name, format, entrants: entrants.map(({ id }) => id), ...more };
  return `/tournaments/${(await server.post('/tournaments', body, token)).id}`;
}

export async function started(server, ...terms) {
  const path = await host(server, ...terms);
  await server.post(`${path}/start`, undefined, ADMIN);
  return path;
}

/**
 * Creates a tournament of each format, for `populate`. Returns each address, with text that appears once it
 * has loaded.
 */
export async function tournamentViews(server, named, large, { token, mine, others }) {
  const all = [mine, ...others];
  const prizes = large ? [1e12, 1e12] : [50, 20];
  const open = await host(server, named('Open'), 'knockout', all, {}, token);
  const cup = await started(server, named('Cup'), 'knockout', all, { round_seconds: 3600, prizes });
  const league = await started(server, named('League'), 'round_robin', all, { prizes });
  const ladder = await started(server, named('Season'), 'ladder', all, { prizes });
  await server.post(`${ladder}/matches`, { entrant: mine.id, skill: 'mace' }, token);
  await server.post(`${ladder}/matches`, { entrant: mine.id }, token);
  // A ladder in which no match is played finishes with no winner.
  await server.post(`${await started(server, named('Vigil'), 'ladder', [mine])}/finish`, undefined, ADMIN);
  return {
    '/tournaments': 'Won by',
    [open]: 'Start now',
    [cup]: 'Through on a bye',
    [league]: 'Read along a row',
    [ladder]: 'Choose a skill to fight with',
  };
}
