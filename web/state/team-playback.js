// Loads a team battle, and plays each new turn out one beat at a time.

/** @import { Battle, Side, Team, Turn, WorldEvent } from '../api/types.js' */
/** @import { Beat } from '../game/beats.js' */
import { gather, read } from '../api/client.js';
import { asProblem } from '../api/problem.js';
import { beatsOf } from '../game/beats.js';
import { SIDES, hasToChoose } from '../game/team-battle.js';
import { redraw } from '../ui/redraw.js';
import { Live, about, onErasure } from './live.js';
import { session } from './session.js';

/** @typedef {{item: string, quantity: number}} Holding */

/**
 * @typedef {object} TeamRecord
 * @property {Battle} battle
 * @property {Side | undefined} side The player's own. A spectator has none.
 * @property {Turn | null} turn While the player plays that side by hand.
 * @property {Holding[]} bag The player's items, while they play in the wilds.
 * @property {Team[]} proposed Both teams, while the battle is a proposal.
 * @property {WorldEvent[]} events Oldest first.
 * @property {Beat[]} beats
 */

const MOVE_MS = 1100;
const OTHER_MS = 750;
/** A turn's first choice emits no event, so it is polled. */
const POLL_MS = 2000;
/** More than the events of the longest battle. */
const MAX_EVENTS = 2000;
const MAX_TEAMS = 500;
const MAX_ITEMS = 500;

/**
 * No event says that a side ran out of time, but its turn is then played only after the deadline.
 * @param {Turn} offered
 * @param {WorldEvent[]} events
 */
function wasMissed({ battle: { expires_at }, turn, options }, events) {
  const played = events.find(({ type, data }) => type === 'battle.turn' && data.turn === turn);
  return options.length > 0 && played && expires_at && Date.parse(played.at) >= Date.parse(expires_at);
}

export class TeamPlayback {
  /** The index of the beat on screen. Null until loaded: what happened before that is not played out. */
  #at = /** @type {number | null} */ (null);
  /** @type {ReturnType<typeof setTimeout> | undefined} Set while a beat is being played out. */
  #timer;
  /** @type {TeamRecord | undefined} */
  #latest;
  /** @type {Set<string> | undefined} */
  #ownTeams;
  /** Whether the events that were read may hold a name that has since been erased. */
  #outdated = false;
  #signal;
  #onCaughtUp;
  /** Whether the player asked to see it again. */
  replaying = false;
  /** @type {Turn | null} The Turn as it was before playback began, so that it does not give away the outcome. */
  turn = null;
  /** @type {number | null} The last turn that this view offered, and that the server chose for after its deadline. */
  missedTurn = null;

  /**
   * @param {AbortSignal} signal
   * @param {string} id
   * @param {(record: TeamRecord) => void} onCaughtUp Called whenever the screen has reached the present.
   */
  constructor(signal, id, onCaughtUp) {
    this.#signal = signal;
    this.#onCaughtUp = onCaughtUp;
    onErasure(signal, () => (this.#outdated = true));
    /** @type {Live<TeamRecord>} */
    this.record = new Live(signal, () => this.#load(id), about(id));
    const poll = setInterval(() => this.#awaitsFirstChoice() && this.record.refreshSoon(), POLL_MS);
    signal.addEventListener('abort', () => {
      clearInterval(poll);
      clearTimeout(this.#timer);
    });
  }

  #awaitsFirstChoice() {
    const battle = this.#latest?.battle;
    return battle && !document.hidden && SIDES.every((side) => hasToChoose(battle, side));
  }

  /** Loads run one after another, because each builds on the last. */
  #loading = Promise.resolve();

  /** @param {string} id */
  #load(id) {
    const loaded = this.#loading.then(() => this.#read(id));
    this.#loading = loaded.then(
      (record) => this.#take(record),
      () => {},
    );
    return loaded;
  }

  /**
   * @param {string} id
   * @returns {Promise<TeamRecord>}
   */
  async #read(id) {
    /** @type {Battle} */
    let battle = await read(`/battles/${id}`);
    const owner = session.player?.id;
    const ownTeams = (this.#ownTeams ??= new Set(
      owner ? (await gather('/teams', { owner }, MAX_TEAMS)).items.map((team) => team.id) : [],
    ));
    const own = SIDES.filter((side) => ownTeams.has(battle[side].id));
    const side = own.find((one) => hasToChoose(battle, one)) ?? own[0];
    const byHand = side && battle.status === 'active' && !battle[`${side}_auto`];
    const [turn, bag] = await Promise.all([
      byHand ? this.#readTurn(battle, side) : null,
      byHand && battle.region ? gather(`/players/${owner}/items`, {}, MAX_ITEMS) : null,
    ]);
    battle = turn?.battle ?? battle;
    const refs = battle.status === 'pending' ? SIDES.map((one) => battle[one]) : [];
    const proposed = await Promise.all(refs.map((ref) => read(`/teams/${ref.id}`)));
    if (this.#outdated && this.#latest) this.#latest = { ...this.#latest, events: [] };
    this.#outdated = false;
    const known = this.#latest?.events ?? [];
    const { items } = await gather('/events', { subject: id, ...this.#since(known) }, MAX_EVENTS);
    const events = known.length > 0 ? [...known, ...items] : items.reverse();
    return {
      battle,
      side,
      turn,
      bag: bag?.items ?? [],
      proposed,
      events,
      beats: beatsOf(events, battle.turns_played),
    };
  }

  /** @param {WorldEvent[]} known */
  #since(known) {
    return known.length > 0 ? { after: known.at(-1)?.seq } : { order: 'newest' };
  }

  /**
   * Null if the battle has just ended. Its last event then causes another load.
   * @param {Battle} battle
   * @param {Side} side
   * @returns {Promise<Turn | null>}
   */
  #readTurn(battle, side) {
    return read(`/battles/${battle.id}/turn`, { team: battle[side].id }).catch((error) =>
      asProblem(error).code === 'battle_not_active' ? null : Promise.reject(error),
    );
  }

  /** @param {TeamRecord} record */
  #take(record) {
    const offered = this.#latest?.turn;
    if (offered && wasMissed(offered, record.events)) this.missedTurn = offered.turn;
    this.#latest = record;
    if (this.#at === null || this.#at < 0) this.#at = record.beats.length - 1;
    if (!this.playing) this.#advance();
  }

  #advance() {
    const record = this.#latest;
    if (!record || this.#at === null || this.#signal.aborted) return;
    // With reduced motion, a new turn appears at once. A replay still pauses, since the player asked for it.
    const paced =
      this.replaying || (!document.hidden && matchMedia('(prefers-reduced-motion: no-preference)').matches);
    if (!paced || this.#at >= record.beats.length - 1) return this.skip();
    const { steps, turn } = record.beats[++this.#at];
    const ms = steps[0].kind === 'moved' ? MOVE_MS : OTHER_MS;
    // Hurry if the battle is ahead by more than a turn and a replacement.
    const isLate = !this.replaying && record.battle.turns_played - turn > 1;
    this.#timer = setTimeout(() => this.#advance(), isLate ? ms / 2 : ms);
    redraw();
  }

  get playing() {
    return this.#timer !== undefined;
  }

  /** The beats that have been shown, with the one on screen last. */
  get shown() {
    return this.#latest?.beats.slice(0, (this.#at ?? -1) + 1) ?? [];
  }

  replay() {
    clearTimeout(this.#timer);
    this.#at = 0;
    this.replaying = true;
    this.#timer = setTimeout(() => this.#advance(), OTHER_MS);
    redraw();
  }

  skip() {
    if (!this.#latest) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#at = this.#latest.beats.length - 1;
    this.replaying = false;
    this.turn = this.#latest.turn;
    redraw();
    this.#onCaughtUp(this.#latest);
  }
}
