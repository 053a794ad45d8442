// Finds the entries that the player's fighters, creatures or teams have in a tournament.

/** @import { Page, Ref, Standing, Tournament } from '../api/types.js' */
import { gather, read } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { listen } from './live.js';
import { onReset } from './reset.js';

const LOOKUP_LIMIT = 100;

/**
 * Whether an entrant has an entry, by entrant and then by tournament. Each answer costs a request, so it is
 * kept until the entrant enters or leaves something.
 * @type {Map<string, Map<string, Promise<boolean>>>}
 */
const known = new Map();

onReset(() => known.clear());
listen(new AbortController().signal, {
  onEvent({ type, subjects }) {
    if (/^tournament\.(entered|withdrawn)$/.test(type)) subjects.forEach((id) => known.delete(id));
  },
  refresh: async () => known.clear(),
});

/**
 * @param {Tournament} tournament
 * @param {string} entrant
 */
function hasEntry({ id, format }, entrant) {
  const answers = known.get(entrant) ?? new Map();
  known.set(entrant, answers);
  if (!answers.has(id)) {
    const answer = gather('/tournaments', { entrant, format }, LOOKUP_LIMIT).then(({ items }) =>
      items.some((one) => one.id === id),
    );
    answers.set(id, answer);
    answer.catch(() => answers.delete(id));
  }
  return answers.get(id);
}

/**
 * In the order of `entrants`, with those that have withdrawn last.
 * @param {Tournament} tournament
 * @param {{id: Ref['id']}[]} entrants
 * @param {Page<Standing>} [standings] Those that are loaded already.
 * @returns {Promise<Standing[]>}
 */
export async function readEntries(tournament, entrants, standings) {
  const found = await Promise.all(
    entrants.map(async ({ id }) => {
      const listed = standings?.items.find(({ entrant }) => entrant.id === id);
      if (listed || (standings && !standings.next)) return listed ?? [];
      if (!(await hasEntry(tournament, id))) return [];
      return read(`/tournaments/${tournament.id}/entries/${id}`).catch((error) =>
        asProblem(error).code === 'not_entered' ? [] : Promise.reject(error),
      );
    }),
  );
  return found.flat().toSorted((one, other) => Number(one.withdrawn) - Number(other.withdrawn));
}
