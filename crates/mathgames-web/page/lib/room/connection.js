// A seat's line to its room. It outlasts a dropped connection, and never makes a move twice.

import { Refusal, get, post } from "../api.js";
import { secret } from "./seats.js";

/** @import { Player } from "../../api.js" */

/**
 * A room as this browser may see it. Until the game begins it has no `status`, nor what follows that.
 * @template Rules, View, Event
 * @typedef {object} Snapshot
 * @property {string} room
 * @property {string} game
 * @property {Rules} rules
 * @property {number} version
 * @property {number | null} seat Null for an onlooker.
 * @property {(Player | null)[]} players
 * @property {number[]} stand_ins The people's seats that a bot plays just now.
 * @property {number[]} away
 * @property {number | null} host
 * @property {number} now
 * @property {string | null} next
 * @property {{ acting?: number[], over?: number[] }} [status]
 * @property {number | null} deadline
 * @property {View} view
 * @property {Event[]} events
 * @property {number} bookmark
 * @property {string | null} seed
 */

const RETRY_MILLISECONDS = 1000;
/** The server answers in 25 s even with no news, so a longer silence is a dead connection. */
const SILENCE_MILLISECONDS = 32_000;
const MOVE_MILLISECONDS = 8000;

/** @template Rules, View, Event */
export class Connection {
  /** @type {Snapshot<Rules, View, Event> | undefined} */
  #latest;
  /** When that arrived, by this browser's clock. */
  #arrived = 0;
  #room;
  #hear;

  /**
   * @param {string} room
   * @param {string | null} token
   * @param {AbortSignal} signal
   * @param {(snapshot: Snapshot<Rules, View, Event>) => void} hear Gets each change once, with only its new events.
   */
  constructor(room, token, signal, hear) {
    this.#room = `rooms/${encodeURIComponent(room)}`;
    this.signal = signal;
    this.#hear = hear;
    this.token = token;
  }

  /**
   * Hears of changes until the reader leaves.
   * @param {(online: boolean) => void} report
   * @returns {Promise<void>}
   */
  async follow(report) {
    let online = true;
    while (!this.signal.aborted) {
      const known = {
        after: online ? this.#latest?.version : undefined,
        from: this.#latest?.bookmark,
      };
      try {
        this.#take(await get(this.#room, known, this.#options(SILENCE_MILLISECONDS)), known.from);
        online = true;
      } catch (error) {
        if (!this.#mayPass(error)) throw error;
        online = false;
      }
      report(online);
      if (!online) await pause();
    }
  }

  /**
   * Makes a move on the table as it was last heard of, and tries until the server answers.
   * @param {string} action
   * @param {string | null} token
   * @returns {Promise<boolean>} False if the room had changed. By then that has been heard.
   */
  async move(action, token) {
    const move = { action, id: secret(), version: this.#latest?.version };
    const path = (/** @type {number} */ from) => `${this.#room}/moves?from=${from}`;
    try {
      await this.#insist((from, options) => post(path(from), move, { ...options, token }));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
      await this.#insist((from, options) => get(this.#room, { from }, options));
      return false;
    }
  }

  /** @param {(from: number, options: import("../api.js").Options) => Promise<Snapshot<Rules, View, Event>>} ask */
  async #insist(ask) {
    for (;;) {
      const from = this.#latest?.bookmark ?? 0;
      try {
        return this.#take(await ask(from, this.#options(MOVE_MILLISECONDS)), from);
      } catch (error) {
        if (!this.#mayPass(error)) throw error;
        await pause();
      }
    }
  }

  /**
   * The game's time, in milliseconds.
   * @returns {number}
   */
  now() {
    const runs = this.#latest?.status?.acting !== undefined;
    return (this.#latest?.now ?? 0) + (runs ? performance.now() - this.#arrived : 0);
  }

  /**
   * A move's answer and the waiting request bring the same news. Only one that follows on from the
   * last is taken; the waiting request then fetches whatever the other had besides.
   * @param {Snapshot<Rules, View, Event>} snapshot
   * @param {number} from
   */
  #take(snapshot, from = 0) {
    const latest = this.#latest;
    if (from !== (latest?.bookmark ?? 0) || snapshot.version < (latest?.version ?? 0)) return;
    // Only the first has the rules.
    if (latest) snapshot.rules = latest.rules;
    this.#latest = snapshot;
    this.#arrived = performance.now();
    if (snapshot.version !== latest?.version) this.#hear(snapshot);
  }

  /**
   * @param {number} patience
   * @returns {import("../api.js").Options}
   */
  #options(patience) {
    return {
      token: this.token,
      signal: AbortSignal.any([this.signal, AbortSignal.timeout(patience)]),
    };
  }

  /**
   * Whether a failure may be gone at the next try.
   * @param {unknown} error
   * @returns {boolean}
   */
  #mayPass(error) {
    // A request that was given up ends as a timeout, or as an abort if its answer had begun.
    if (!(error instanceof Refusal)) return error instanceof DOMException && !this.signal.aborted;
    // A move that could not be saved will be, so it must not be made anew. A reload tells the cause.
    if (error.detail?.cause === "unsaved") return this.#latest !== undefined;
    return ["offline", "busy", "too_slow"].includes(error.code);
  }
}

/** @returns {Promise<void>} */
function pause() {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
}
