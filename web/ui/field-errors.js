// Turns an API error into messages for a form's fields, using the fields' labels.

/** @import { Problem } from '../api/problem.js' */
import { explain } from './refusal.js';
import { plainWords } from './wording.js';

/** @typedef {{pointer: string, detail: string}} FieldError */

/**
 * Matches a field's name in a message: `/max_hit_points` as "max_hit_points" or "max hit points".
 * @param {string} pointer
 */
const mention = (pointer) => new RegExp(`\\b${pointer.slice(1).replace(/[/_]/g, '[ ._]')}\\b`, 'g');

/**
 * @param {Problem} problem
 * @param {Map<string, string>} labels By pointer.
 * @param {Record<string, string>} fieldByCode Maps an error code to a field, for errors with no pointer.
 * @returns {FieldError[]}
 */
export function fieldErrorsOf(problem, labels, fieldByCode) {
  const { errors, code, detail } = problem;
  /** @param {string} words */
  const reworded = (words) =>
    [...labels]
      .filter(([pointer]) => pointer.includes('_'))
      .reduce(
        (text, [pointer, label]) => text.replace(mention(pointer), label.toLowerCase()),
        plainWords(words),
      );

  if (code === 'invalid_field') {
    return errors.map(({ pointer, detail: fault }) => ({
      pointer,
      detail: `${labels.get(pointer) ?? 'This'} ${reworded(fault)}.`,
    }));
  }
  if (code === 'over_budget') return [{ pointer: errors[0]?.pointer ?? '', detail: reworded(detail) }];
  return [{ pointer: fieldByCode[code] ?? '', detail: explain(problem) }];
}
