// Puts the game's own nouns into the page's English sentences.

/** @import { Term } from '../api/types.js' */
import { catalog } from '../state/catalog.js';
import { formatNumber } from '../ui/format.js';

const PLACEHOLDER = /(\ba )?\{(wealth|fighter|creature|house)(s?)\}/gi;

/**
 * Replaces `{wealth}`, `{fighter}`, `{creature}` and `{house}`. `{Fighters}` gives a capital and the plural,
 * and an "a" before a vowel becomes "an". Wealth is an amount, so it is always plural.
 * @param {string} sentence The page's own text, with no name in it.
 */
export function withNouns(sentence) {
  return sentence.replace(PLACEHOLDER, (_, article = '', written, ending) => {
    const term = /** @type {Term} */ (written.toLowerCase());
    const noun = catalog.words[term][ending || term === 'wealth' ? 'plural' : 'singular'];
    const before = article && /^[aeio]/i.test(noun.normalize('NFD')) ? `${article[0]}n ` : article;
    return before + (written === term ? noun : noun.replace(/^./u, (first) => first.toUpperCase()));
  });
}

/**
 * @param {number} number
 * @param {Term} term
 */
export function countOf(number, term) {
  return `${formatNumber(number)} ${catalog.words[term][number === 1 ? 'singular' : 'plural']}`;
}
