// Downloads of a tournament's standings, as CSV.

/** @import { Tournament } from '../../api/types.js' */
import { request } from '../../api/client.js';
import { Problem, unreachable } from '../../api/problem.js';
import { isAdmin } from '../../state/session.js';
import { fileName } from '../../state/world.js';
import { actionButton } from '../../ui/action.js';
import { download } from '../../ui/csv.js';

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
 * A plain link could send no token, and the server's name for the file would replace the one with the world's.
 * @param {Tournament} tournament
 */
export function standingsButton({ id }) {
  const run = () => fetchCsv(`/tournaments/${id}/standings.csv`, fileName('standings.csv'));
  return actionButton({ name: 'csv', label: 'Download as CSV', run });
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
