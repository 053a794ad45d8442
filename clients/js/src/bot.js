// Plays team battles with a function from a Turn to a choice.

/** @import { Battle, Player, Sparring, Team, Turn, TurnOption } from '../types/schema.js' */
/** @import { Client } from './client.js' */
import { ApiError, TiltyardError } from './errors.js';
import { sleep } from './timers.js';

/** @typedef {(turn: Turn) => string | TurnOption | Promise<string | TurnOption>} Choose */

/** The turn was played without this bot: by its clock, or by another program with the same token. */
const TOO_LATE = ['stale_turn', 'already_chosen', 'battle_not_active', 'not_found'];
const WAIT_SECONDS = 30;
const PAUSE_MS = 1000;

export class Bot {
  #client;
  #choose;
  #log;
  /** @type {WeakMap<Team, Map<string, string>>} Choices to send again, by battle and turn. */
  #unsent = new WeakMap();

  /**
   * @param {Client} client With a player's token, or acting as a player.
   * @param {Choose} choose Returns one of the Turn's options, or that option's `choice`. If it throws or
   *   returns anything else, the bot logs that and chooses at random.
   * @param {{log?: Pick<Console, 'info' | 'warn'>}} [options] `log` is `console` unless given.
   */
  constructor(client, choose, { log = console } = {}) {
    this.#client = client;
    this.#choose = choose;
    this.#log = log;
  }

  /**
   * Plays one battle against the house, and returns it.
   * @param {Sparring['style']} [style]
   * @returns {Promise<Battle>}
   */
  async spar(style) {
    const player = await this.#client.get('/players/me');
    const team = (await this.#teamsOf(player))[0] ?? (await this.#makeTeam(player));
    // An interrupted run leaves a battle behind, and a player may have only so many.
    while (await this.#answerTurns(team, 0));
    const { id } = await this.#client.post(`/teams/${team.id}/spar`, { style });
    while (await this.#answerTurns(team, 0));
    return this.#client.get(`/battles/${id}`);
  }

  /**
   * Plays every turn of every team that the player has or is given, until `signal` aborts. It outlasts any
   * outage of the server, and rejects only if it is refused for good, as when its token is revoked.
   * @param {{signal?: AbortSignal}} [options]
   */
  async play({ signal } = {}) {
    const stop = new AbortController();
    try {
      await this.#followTeams(AbortSignal.any([stop.signal, signal ?? []].flat()), (why) => stop.abort(why));
    } catch (error) {
      if (!signal?.aborted) throw error;
    } finally {
      stop.abort();
    }
  }

  /**
   * @param {AbortSignal} signal
   * @param {(error: unknown) => void} fail Makes this call reject.
   */
  async #followTeams(signal, fail) {
    const { body: player, headers } = await this.#client.request('GET', '/players/me', { signal });
    const playing = new Set();
    const playNewTeams = async () => {
      for (const team of await this.#persist(() => this.#teamsOf(player, signal), signal)) {
        if (playing.has(team.id)) continue;
        playing.add(team.id);
        this.#log.info(`Playing for ${team.name}. Waiting for battles.`);
        this.#playTeam(team, signal).then(() => playing.delete(team.id), fail);
      }
    };

    await playNewTeams();
    if (playing.size === 0) {
      await this.#makeTeam(player, signal).catch((error) => {
        if (!(error instanceof ApiError)) throw error;
        this.#log.warn(`${error.detail} Waiting to be given a team.`);
      });
    }
    const [after, subject] = [Number(headers.get('World-Seq')), [player.id]];
    const news = this.#client.events(
      { after, subject, type: ['team.created', 'battle.finished'] },
      { signal },
    );
    for await (const event of news) {
      if (event.type === 'battle.finished') this.#log.info(event.summary);
      else await playNewTeams();
    }
  }

  /**
   * Resolves if the team is deleted.
   * @param {Team} team
   * @param {AbortSignal} signal
   */
  async #playTeam(team, signal) {
    try {
      for (;;) {
        const movedOn = await this.#persist(() => this.#answerTurns(team, WAIT_SECONDS, signal), signal);
        // A turn that is refused, as in a frozen world, would end each long poll at once.
        if (!movedOn) await sleep(PAUSE_MS / 4, signal);
      }
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'not_found')) throw error;
    }
  }

  /**
   * Chooses once in each battle that waits for the team, so that none runs out of time behind another.
   * @param {Team} team
   * @param {number} wait
   * @param {AbortSignal} [signal]
   * @returns {Promise<boolean>} Whether any of them moved on.
   */
  async #answerTurns(team, wait, signal) {
    const { items } = await this.#client.get(`/teams/${team.id}/turns`, { wait, limit: 100 }, { signal });
    const [earlier, unsent] = [this.#unsent.get(team), new Map()];
    this.#unsent.set(team, unsent);

    /** @param {Turn} turn */
    const answer = async (turn) => {
      const place = `turn ${turn.turn} of battle ${turn.battle.id}`;
      const choice = earlier?.get(place) ?? (await this.#decide(turn));
      const body = { team: team.id, turn: turn.turn, choice };
      try {
        await this.#client.post(`/battles/${turn.battle.id}/choices`, body, { signal });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (!earlier?.has(place)) this.#log.warn(`The choice for ${place} was refused. ${error.detail}`);
        // A choice that is no longer an option, such as an item that has gone, is made afresh.
        if (![...TOO_LATE, 'invalid_choice'].includes(error.code)) unsent.set(place, choice);
      }
    };
    await Promise.all(items.map(answer));
    return unsent.size < items.length;
  }

  /** @param {Turn} turn */
  async #decide(turn) {
    const legal = turn.options.map(({ choice }) => choice);
    try {
      const answer = await this.#choose(turn);
      const choice = typeof answer === 'string' ? answer : answer?.choice;
      if (legal.includes(choice)) return choice;
      this.#log.warn(
        `This choice is random. Your function must return one of ${legal.join(', ')}, not`,
        answer,
      );
    } catch (error) {
      this.#log.warn('This choice is random, because your function threw', error);
    }
    // Chance must not spend the player's items.
    const free = legal.filter((choice) => !choice.startsWith('item:'));
    return free[Math.floor(Math.random() * free.length)];
  }

  /**
   * Repeats `call` through an outage that outlasts the client's own retries.
   * @template T
   * @param {() => Promise<T>} call
   * @param {AbortSignal} signal
   */
  async #persist(call, signal) {
    for (;;) {
      try {
        return await call();
      } catch (error) {
        if (!(error instanceof TiltyardError && (error.transient || error.status === 500))) throw error;
        this.#log.warn(`${error.message} Still trying.`);
        await sleep(Math.max(PAUSE_MS, (error.retryAfter ?? 0) * 1000), signal);
      }
    }
  }

  /**
   * @param {Player} player
   * @param {AbortSignal} [signal]
   */
  async #teamsOf({ id }, signal) {
    const teams = [];
    for await (const team of this.#client.items('/teams', { owner: id }, { signal })) teams.push(team);
    return teams;
  }

  /**
   * @param {Player} player
   * @param {AbortSignal} [signal]
   */
  #makeTeam({ name }, signal) {
    return this.#client.post('/teams', { name }, { signal });
  }
}
