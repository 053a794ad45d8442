// Reads a recovery link or a token, as mail, chats and keyboards deliver them.

const INVISIBLE = /\p{Cf}/gu;
/** A token that the server or the page made. The admin's may be any text. */
const ISSUED = /tilt_[\w-]{43}/;
const PUNCTUATION_AROUND = /^[\p{P}<`]+|[\p{P}>`]+$/gu;

/**
 * @param {string} pasted
 * @returns {{tokens: string[], isLink: boolean}} What the token may be, the likeliest first.
 */
export function readPasted(pasted) {
  const text = pasted.normalize('NFKC').replace(INVISIBLE, '').trim();
  // Mail breaks long lines, and a reply quotes each with `>`.
  const unbroken = text.replace(/\s[\s>]*/g, '');
  const query = text.split(/(?:#|%23)\/recover\/?\?/)[1];
  const whole = new URLSearchParams(query).get('token') ?? text;
  const tokens = [unbroken.match(ISSUED)?.[0] ?? whole, whole, whole.replace(PUNCTUATION_AROUND, '')];
  return { tokens: [...new Set(tokens)], isLink: /recover\/?(\?|%3F)/i.test(unbroken) };
}
