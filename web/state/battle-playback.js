// Plays back a battle. The server may play many turns at once, so events are shown one at a time, and each
// side is drawn as it was at the last event shown.

/** @import { Battle, Combatant, WorldEvent } from '../api/types.js' */
/** @import { Collection } from './choices.js' */
/** @import { Prospects } from './prospects.js' */
import { gather, read, readIfThere } from '../api/client.js';
import { sleep } from '../api/clock.js';
import { isCreature } from '../game/labels.js';
import { redraw } from '../ui/redraw.js';
import { Live, about } from './live.js';
import { refreshStaleProspects, readProspects } from './prospects.js';
import { mayActAs } from './session.js';

/** @typedef {{battle: Battle, sides: (Combatant | null)[], prospects: Prospects}} BattleRecord */

const STEP_MS = 650;
/** Playback speeds up so that any backlog of events takes about this long. */
const MAX_PLAYBACK_MS = 12_000;
/** More than the events of the longest battle. */
const MAX_EVENTS = 500;

export class BattlePlayback {
  /** How many events have been shown. Those from before the view opened are not animated. */
  #shown = -1;
  #playing = false;
  #replaying = false;
  #signal;
  #onShow;
  #onOpen;
  /** @type {WorldEvent[]} */
  #events = [];
  #asked = 0;
  #answered = 0;

  /**
   * @param {AbortSignal} signal
   * @param {string} id
   * @param {(event: WorldEvent) => void} onShow
   * @param {(earlier: WorldEvent[]) => void} onOpen Gets the events that are not played back.
   */
  constructor(signal, id, onShow, onOpen) {
    this.#signal = signal;
    this.#onShow = onShow;
    this.#onOpen = onOpen;
    /** @type {Live<BattleRecord>} */
    this.record = new Live(
      signal,
      () => this.#read(id),
      (event, { battle }) =>
        battle.status === 'pending'
          ? about(battle.challenger.id, battle.opponent.id)(event)
          : about(id)(event),
    );
    refreshStaleProspects(signal, this.record, () => this.record.value?.prospects.mine);
  }

  /** @param {string} id */
  async #read(id) {
    /** @type {Battle} */
    const battle = await read(`/battles/${id}`);
    const refs = [battle.challenger, battle.opponent];
    const sides = await Promise.all(refs.map((ref) => readIfThere(`/${battle.kind}/${ref.id}`)));
    const answerer = battle.status === 'pending' && sides[1] && mayActAs(sides[1]) ? sides[1].id : undefined;
    const kind = /** @type {Collection} */ (battle.kind);
    const prospects = await readProspects(kind, answerer, [battle.challenger.id]);
    await this.#readEvents(id);
    if (this.#shown < 0 && !this.#signal.aborted) {
      this.#shown = this.#events.length;
      this.#onOpen(this.#events);
    }
    this.#play();
    return { battle, sides, prospects };
  }

  /** @param {string} id */
  async #readEvents(id) {
    const ticket = ++this.#asked;
    /** @type {{items: WorldEvent[]}} */
    const { items } = await gather('/events', { subject: id, order: 'newest' }, MAX_EVENTS);
    // Two requests may be in flight, and the older response may arrive last.
    if (ticket < this.#answered) return;
    this.#answered = ticket;
    this.#events = items.reverse();
  }

  async #play() {
    if (this.#playing) return;
    this.#playing = true;
    let stepMs = STEP_MS;
    while (this.behind && !this.#signal.aborted) {
      stepMs = Math.min(stepMs, MAX_PLAYBACK_MS / (this.#events.length - this.#shown));
      this.#onShow(this.#events[this.#shown++]);
      redraw();
      // With reduced motion, new events appear at once. A replay still pauses, since the player asked for it.
      if (this.#replaying || matchMedia('(prefers-reduced-motion: no-preference)').matches)
        await sleep(stepMs);
    }
    this.#replaying = false;
    this.#playing = false;
  }

  get behind() {
    return this.#shown < this.#events.length;
  }

  get shownEvents() {
    return this.#events.slice(0, this.#shown);
  }

  /** The battle as its first event gave it. The battle itself has its sides' names at the end. */
  get opening() {
    return this.#events[0]?.data.battle;
  }

  get hasBlows() {
    return this.#events.some(({ data }) => data.target);
  }

  replay() {
    this.#shown = 0;
    this.#replaying = true;
    this.#play();
    redraw();
  }

  skip() {
    while (this.behind) this.#onShow(this.#events[this.#shown++]);
    redraw();
  }

  /**
   * One side's state at the current point of playback. Null if it is unknown.
   * @param {string} id
   * @param {Combatant | null} today Its current state, as a fallback. Null once the battle is over.
   * @returns {Combatant | null}
   */
  sideAsShown(id, today) {
    /** @param {WorldEvent} event */
    const pictured = ({ type, data }) => {
      const side = [data.attacker, data.target, data.fighter, data.creature].find((one) => one?.id === id);
      // The attack that triggers an evolution already holds the new form. Skip it, to keep the surprise.
      const early = data.just_evolved && type !== 'creature.evolved' && side !== data.target;
      return early ? undefined : side;
    };
    const latest = this.shownEvents.map(pictured).findLast(Boolean);
    if (latest) return latest;
    // To find the starting state, skip events that include levels gained in this battle.
    const ungrown = this.#events.filter(
      ({ type, data }) => type !== 'creature.evolved' && (!data.levels_gained || data.target?.id === id),
    );
    const first = ungrown.map(pictured).find(Boolean) ?? today;
    if (!first) return null;
    const rested = { ...first, hit_points: first.max_hit_points, incapacitated: false };
    if (isCreature(rested)) return rested;
    return { ...rested, spell_prepared: false, vulnerable: rested.vulnerable || rested.kind === 'wizard' };
  }
}
