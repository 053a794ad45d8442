// Downloads of a tournament's standings, as CSV.

/** @import { Tournament } from '../../api/types.js' */
import { urlOf } from '../../api/address.js';
import { request } from '../../api/client.js';
import { Problem, unreachable } from '../../api/problem.js';
import { isAdmin } from '../../state/session.js';
import { fileName, world } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { download } from '../../ui/csv.js';
import { h } from '../../ui/dom.js';

const CSV = 'Download as CSV';

/**
 * @param {string} path
 * @param {string} name
 */
async function fetchCsv(path, name) {
  const response = await request(path);
  const lost = () => Promise.reject(unreachable(0));
  if (!response.ok) throw new Problem(await response.json().catch(lost));
  download(name, await response.blob().catch(lost));
}

/**
 * A plain link cannot send a token. A private world requires one, and the admin needs one to get external
 * ids, so those cases download with fetch.
 * @param {Tournament} tournament
 */
export function standingsLink({ id }) {
  const [path, name] = [`/tournaments/${id}/standings.csv`, fileName('standings.csv')];
  return world.private || isAdmin()
    ? actionButton({ name: 'csv', label: CSV, run: () => fetchCsv(path, name) })
    : h('a.button', { href: urlOf(path), download: name }, CSV);
}

/**
 * For the admin: the final standings, with a row for each player who did not enter too.
 * @param {Tournament} tournament
 */
export function gradesButton({ id, status }) {
  const run = () => fetchCsv(`/tournaments/${id}/standings.csv?everyone=true`, fileName('grades.csv'));
  return (
    isAdmin() &&
    status === 'finished' &&
    actionButton({ name: `grades-${id}`, label: 'Download grades', tone: 'primary', run })
  );
}
