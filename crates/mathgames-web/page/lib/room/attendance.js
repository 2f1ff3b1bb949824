// Who is at a table and who is away; coming to it, and leaving it.

import { Refusal, post } from "../api.js";
import { keep, recall } from "../memory.js";
import { redraw } from "../page.js";
import { isSite } from "../site.js";
import { dropSeat, secret, sharedSeats, tokensOf } from "./seats.js";
import { enter } from "./setup.js";

/** @import { Page } from "../page.js" */
/** @import { Snapshot } from "./connection.js" */

/** The server takes a silence of 10 s for an absence. */
const CALL_MILLISECONDS = 3000;
const JOIN_MILLISECONDS = 8000;

export class Attendance {
  /** @type {number[]} The seats of other devices that have not been heard from lately. */
  away = [];
  /** @type {number | null} */
  host = null;
  /** @type {number[]} The seats on this device. */
  own = [];
  /** Is called when somebody comes or goes between two snapshots. */
  changed = () => {};
  /** Whether anybody on another device is waiting, or is waited for. */
  hasCompany = false;
  #page;
  #room;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#room = page.text("room");
    if (isSite) return;
    const timer = setInterval(() => this.#call(), CALL_MILLISECONDS);
    page.signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {Snapshot<unknown, unknown, unknown>} snapshot */
  hear(snapshot) {
    const [{ seat, players, status }, hadCompany] = [snapshot, this.hasCompany];
    const shared = sharedSeats(this.#room).map(({ seat }) => seat);
    this.own = shared.length || seat === null ? shared : [seat];
    const isOther = players.some((player, at) => !player?.bot && !this.own.includes(at));
    this.hasCompany = !isSite && !status?.over && isOther;
    this.#note(snapshot);
    if (!hadCompany) void this.#call();
  }

  /** @param {{ away: number[], host: number | null }} presence */
  #note({ away, host }) {
    this.away = this.hasCompany ? away.filter((seat) => !this.own.includes(seat)) : [];
    this.host = host;
  }

  async #call() {
    if (!this.hasCompany && (isSite || this.own.length < 2)) return;
    const before = `${this.away} ${this.host}`;
    const options = { signal: this.#within(CALL_MILLISECONDS) };
    // The connection reports its own loss.
    const roll = await post(
      this.#path("presence"),
      { tokens: tokensOf(this.#room) },
      options,
    ).catch(() => null);
    if (roll) this.#note(roll);
    for (const token of roll?.freed ?? []) dropSeat(this.#room, token);
    if (roll?.freed.length) return redraw();
    if (before !== `${this.away} ${this.host}`) this.changed();
  }

  /** @returns {boolean} Whether a request for a seat has had no answer, perhaps before a reload. */
  get isAsking() {
    return recall(`asked.${this.#room}`) !== null;
  }

  /**
   * Takes a seat. Until an answer has come, every try is the same request to the server.
   * @param {string} name
   */
  async join(name) {
    const key = `asked.${this.#room}`;
    const id = recall(key) ?? secret();
    keep(key, id);
    try {
      const options = { signal: this.#within(JOIN_MILLISECONDS) };
      enter(this.#page, [await post(this.#path("seats"), { name, id }, options)]);
    } catch (error) {
      const isFinal = ["conflict", "bad_input", "not_found"];
      if (error instanceof Refusal && isFinal.includes(error.code)) keep(key, null);
      throw error;
    }
  }

  /** Begins the game, as whoever on this device is the host. */
  start() {
    return this.#ask("start", {}, this.host);
  }

  /** @param {number} seat Is freed before the game, and goes to a bot during it. */
  vacate(seat) {
    return this.#ask("leave", { seat }, this.host);
  }

  /** @param {number} seat One on this device. */
  takeBack(seat) {
    return this.#ask("return", {}, seat);
  }

  /**
   * Gives up every seat on this device, and goes to the home page.
   * @param {boolean} isForGood Before the game it is. During it, a seat can be taken back.
   */
  async leave(isForGood) {
    for (const token of tokensOf(this.#room)) {
      await post(this.#path("leave"), {}, { token });
      if (isForGood) dropSeat(this.#room, token);
    }
    if (isForGood) this.#page.finish();
    location.hash = "#/";
  }

  /**
   * @param {string} route
   * @param {object} body
   * @param {number | null} seat Whose token to send, if it is on this device.
   */
  #ask(route, body, seat) {
    const tokens = tokensOf(this.#room);
    const token = tokens[this.own.findIndex((own) => own === seat)] ?? tokens[0];
    return post(this.#path(route), body, { token });
  }

  /** @param {string} route */
  #path(route) {
    return `rooms/${encodeURIComponent(this.#room)}/${route}`;
  }

  /** @param {number} milliseconds */
  #within(milliseconds) {
    return AbortSignal.any([this.#page.signal, AbortSignal.timeout(milliseconds)]);
  }
}
