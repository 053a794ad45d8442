// Which actions the server would refuse now, and why. A view asks while it draws. The questions of one
// redraw are read together, and read again whenever an answer may have changed.

/** @import { Action } from '../api/types.js' */
import { read } from '../api/client.js';
import { secondsUntil } from '../api/clock.js';
import { withNouns } from '../game/nouns.js';
import { timeLeft } from '../ui/format.js';
import { plainWords } from '../ui/wording.js';
import { Live } from './live.js';
import { onReset } from './reset.js';

/** @typedef {{code: string, detail: string, retry_at: string | null}} Refusal */
/** @typedef {{refusals: Map<string, Refusal>, subjects: Set<string>, readAt: number}} Answers */

/** The API's limit on questions in one request. */
const MAX_QUESTIONS = 50;
/** The page redraws every second, so a question that has not come up for this long is off the screen. */
const FORGET_MS = 2500;
const PAUSE_MS = 500;
/** How often to ask about a wait that this device's clock says is over. */
const RECHECK_MS = 1000;

/** @type {Record<string, string>} For the codes whose `detail` is written for a programmer. */
const SENTENCES = {
  unauthorized: 'Sign in first.',
  suspended: 'You are suspended.',
  world_closed: 'The world is frozen.',
  battle_required: 'Only inside a battle. Propose one.',
  no_eligible_challenge: 'No request can be fought now.',
};

/** @type {Record<string, string>} What a `cooldown` holds back, by action. */
const WAITS = { return: 'Can return', draw_match: 'No matches are left today. More' };

/** @type {Record<string, string>} By `blocked_by`. */
const OBSTACLES = {
  traveling: 'One of them is traveling.',
  no_wealth: 'One of them has no {wealth} to stake.',
  cooldown: 'These two players met a moment ago, and must wait for a rematch.',
  same_owner: 'One player’s own may not meet.',
  in_battle: 'One of them is in a battle.',
  opponent_suspended: 'One of the players is suspended.',
};

/** @type {Map<string, number>} When each question last came up. */
const asked = new Map();
let isReadDue = false;

/** @type {Live<Answers>} */
const answers = new Live(
  new AbortController().signal,
  readAnswers,
  (event, { subjects }) => event.subjects.some((id) => subjects.has(id)),
  PAUSE_MS,
);

onReset(() => {
  asked.clear();
  answers.value = undefined;
});

/**
 * @param {string | null} id
 * @param {string | null} [other]
 */
const questionOf = (id, other) => (id ?? 'me') + (other ? `:${other}` : '');

/** @returns {Promise<Answers>} */
async function readAnswers() {
  for (const [question, at] of asked) if (performance.now() - at > FORGET_MS) asked.delete(question);
  const questions = [...asked.keys()];
  /** @type {Promise<{items: Action[], subjects: string[]}>[]} */
  const reads = [];
  while (questions.length > 0) {
    reads.push(read('/actions', { for: questions.splice(0, MAX_QUESTIONS).join() }));
  }
  const pages = await Promise.all(reads);
  const refusals = new Map();
  for (const { id, with: other, action, code, detail, retry_at } of pages.flatMap((page) => page.items)) {
    if (code) refusals.set(`${questionOf(id, other)} ${action}`, { code, detail, retry_at });
  }
  return { refusals, subjects: new Set(pages.flatMap((page) => page.subjects)), readAt: performance.now() };
}

/** Reads once, after the redraw has asked all its questions. */
function readAfterRedraw() {
  if (isReadDue) return;
  isReadDue = true;
  queueMicrotask(() => {
    isReadDue = false;
    answers.refresh();
  });
}

/**
 * Null if the action is open, or if the server has not answered yet.
 * @param {string | null} id Who acts, or what is acted on. Null for the player's own actions.
 * @param {Action['action']} action
 * @param {string} [other] The id of the other party, or of an item or a region.
 * @returns {Refusal | null}
 */
export function refusalOf(id, action, other) {
  const question = questionOf(id, other);
  if (!asked.has(question)) readAfterRedraw();
  asked.set(question, performance.now());
  const known = answers.value;
  const refusal = known?.refusals.get(`${question} ${action}`) ?? null;
  // The end of a wait emits no event.
  const hasEnded = refusal?.retry_at && secondsUntil(refusal.retry_at) <= 0;
  if (known && hasEnded && performance.now() - known.readAt >= RECHECK_MS) {
    known.readAt = performance.now();
    readAfterRedraw();
  }
  return refusal;
}

/**
 * Like `refusalOf`, as a sentence for a player.
 * @param {string | null} id
 * @param {Action['action']} action
 * @param {string} [other]
 */
export function whyNot(id, action, other) {
  const refusal = refusalOf(id, action, other);
  if (!refusal) return null;
  const { code, detail, retry_at } = refusal;
  if (code === 'cooldown' && retry_at) return `${WAITS[action] ?? 'A rematch'} in ${timeLeft(retry_at)}.`;
  return SENTENCES[code] ?? plainWords(detail);
}

/**
 * Why a challenge or a proposal, once sent, could not be accepted yet.
 * @param {string | null} blockedBy
 * @param {string | null} [retryAt]
 */
export function whyItWaits(blockedBy, retryAt) {
  if (!blockedBy) return null;
  if (blockedBy === 'cooldown' && retryAt) return `A rematch in ${timeLeft(retryAt)}.`;
  return withNouns(OBSTACLES[blockedBy] ?? `Not now: ${blockedBy.replaceAll('_', ' ')}.`);
}
