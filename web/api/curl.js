// Formats an API call as a curl command.

/** @import { Call } from './client.js' */
import { urlOf } from './address.js';

/** @param {string} text */
function quoted(text) {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/**
 * A shell variable cannot start with a digit, and $TOKEN is taken.
 * @param {string} skill
 */
const variableFor = (skill) => (/^\d|^token$/.test(skill) ? `level_${skill}` : skill).toUpperCase();

/**
 * Quotes the body for the shell, with a variable such as $SPEAR in place of each skill level.
 * @param {Record<string, any>} body
 */
function masked({ skills, ...rest }) {
  if (!skills) return quoted(JSON.stringify(rest));
  const levels = Object.keys(skills).map((skill) => `"${skill}":'"$${variableFor(skill)}"'`);
  const opening = JSON.stringify({ ...rest, skills: {} }).slice(0, -'}}'.length);
  return `${quoted(opening)}'${levels.join(',')}}}'`;
}

/**
 * Quotes the body for the shell, with $SKILL in place of a tournament entry's sealed skill.
 * @param {Record<string, any>} body
 */
function sealed({ skill, ...rest }) {
  if (!skill) return quoted(JSON.stringify(rest));
  const opening = JSON.stringify({ ...rest, skill: '' }).slice(0, -'"}'.length);
  return `${quoted(opening)}"$SKILL"'"}'`;
}

/**
 * A command that builds the body from a game file, which is too long to show. Null if the body has none.
 * @param {Record<string, any>} body
 */
function fromGameFile({ file, rules, name }) {
  if (file) return "jq -Rs '{file: .}' game.toml";
  return rules?.file ? `jq -Rs --arg name ${quoted(name)} '{name: $name, rules: {file: .}}' game.toml` : null;
}

/**
 * Omits the token, skill levels and sealed skill, because people paste these commands into chats. Also omits
 * the idempotency key, which would make the server replay the old response.
 * @param {Call} call
 */
export function curl({ method, path, body, token }) {
  const lines = [`curl -X ${method} ${quoted(urlOf(path))}`];
  if (token) lines.push('-H "Authorization: Bearer $TOKEN"');
  if (typeof body === 'string') return [...lines, '--data-binary @FILE'].join(' \\\n  ');
  const mask = path.includes('/entries') ? sealed : masked;
  const upload = body && fromGameFile(body);
  if (upload) return `${upload} | ${[...lines, '-d @-'].join(' \\\n  ')}`;
  if (body) lines.push(`-d ${mask({ ...body, token: undefined })}`);
  return lines.join(' \\\n  ');
}
