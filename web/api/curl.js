// A call, written as the curl command that would make it.

/** @import { Call } from './client.js' */

/** @param {string} text */
function quoted(text) {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/**
 * The token stays out, since this gets pasted into chats. So does the idempotency key: with it, running
 * the command would only replay the old answer.
 * @param {Call} call
 */
export function curl({ method, path, body, token }) {
  const lines = [`curl -X ${method} ${quoted(location.origin + path)}`];
  if (token) lines.push('-H "Authorization: Bearer $TOKEN"');
  if (body) lines.push(`-d ${quoted(JSON.stringify(body))}`);
  return lines.join(' \\\n  ');
}
