// A room during and after its game: the players, the game's own board, the log and the result.

import { Refusal, download, get, request } from "../api.js";
import { Notice, button, panel } from "../controls.js";
import { fill, h } from "../dom.js";
import { botNamed, listed, t } from "../language.js";
import { absences } from "./absences.js";
import { sharedSeats } from "./seats.js";
import { rematch } from "./setup.js";
import { Taps } from "./taps.js";

/** @import { Page } from "../page.js" */
/** @import { Board } from "../room.js" */
/** @import { Attendance } from "./attendance.js" */
/** @import { Connection, Snapshot } from "./connection.js" */

const LOG_LINES = 200;

/**
 * All that a game's board knows, and its way to move.
 * @template Rules, View, Event
 */
export class Table {
  /** Shows why a move was refused. The board puts its element where the player looks. */
  notice = new Notice();
  /** Is called after each of this browser's moves. */
  moved = () => {};
  #players = h("ol", { class: "players" });
  #result = h("section", { class: "panel stack result", role: "status", hidden: true });
  #log = h("ol", { class: "log", role: "log", tabindex: 0 });
  #page;
  #connection;
  #board;
  #attendance;
  #absences;
  #taps;
  /** @type {Promise<unknown>} Moves are sent one at a time. */
  #queue = Promise.resolve();
  /** The position that this browser's last move was made for. */
  #answered = "";

  /**
   * @param {Page} page
   * @param {Connection<Rules, View, Event>} connection
   * @param {Attendance} attendance
   * @param {Snapshot<Rules, View, Event>} snapshot
   * @param {(table: Table<Rules, View, Event>) => Board<Event>} makeBoard
   */
  constructor(page, connection, attendance, snapshot, makeBoard) {
    this.#page = page;
    this.#connection = connection;
    this.snapshot = snapshot;
    this.signal = connection.signal;
    this.#attendance = attendance;
    this.#absences = absences(this, attendance);
    this.#taps = new Taps(this.signal);
    attendance.changed = () => this.#drawPlayers();
    /** Whether several people play on this device, so that "you" is nobody in particular. */
    this.isShared = sharedSeats(snapshot.room).length > 0;
    /** @type {Board<Event>} */
    const board = makeBoard(this);
    this.#board = board;
    const play = h(
      "div",
      { class: "stack" },
      this.#result,
      snapshot.players.length > 1 && this.#players,
      this.#absences.offers,
      board.element,
    );
    this.element = h(
      "div",
      { class: "split" },
      play,
      panel(t("What happened", "これまでの流れ"), this.#log, this.#absences.exit),
    );
    const ticker = setInterval(() => board.tick?.(), 100);
    this.signal.addEventListener("abort", () => clearInterval(ticker));
  }

  /** @returns {Rules} */
  get rules() {
    return this.snapshot.rules;
  }

  /** @returns {View} */
  get view() {
    return this.snapshot.view;
  }

  /** @returns {number | null} This browser's seat, or null for an onlooker. */
  get seat() {
    return this.snapshot.seat;
  }

  /** @returns {number[]} The seats that are free to act. */
  get acting() {
    return this.snapshot.status?.acting ?? [];
  }

  /** @returns {number[]} The seats that the game waits for. */
  get awaited() {
    return this.#board.awaited?.() ?? this.acting;
  }

  /** @returns {boolean} */
  get mayAct() {
    return this.seat !== null && this.acting.includes(this.seat);
  }

  /** @returns {number[] | undefined} The winners, once the game is over. */
  get winners() {
    return this.snapshot.status?.over;
  }

  /** @returns {number} The game's time, in milliseconds. */
  now() {
    return this.#connection.now();
  }

  /**
   * @param {number} seat
   * @returns {string}
   */
  name(seat) {
    const player = this.snapshot.players[seat];
    return player?.bot ? botNamed(player.name) : (player?.name ?? "");
  }

  /** @returns {boolean} Whether nobody but bots sits at the table with this seat. */
  get isAlone() {
    return this.snapshot.players.every((player, seat) => player?.bot || seat === this.seat);
  }

  /** @returns {Promise<string | null>} A move that the game advises. */
  async hint() {
    const options = { token: this.#connection.token, signal: this.signal };
    return (await get(`rooms/${this.snapshot.room}/hint`, {}, options)).action;
  }

  /**
   * Makes a move on the position that is on the screen and on no later one, or shows why not.
   * @param {string} action
   * @param {() => unknown} [ifLate] What to do, in place of saying so, if others have changed it.
   * @returns {Promise<boolean>} Whether it was made.
   */
  async act(action, ifLate = () => this.notice.say(tooLate())) {
    // On a shared device the token passes on with the turn, perhaps before the move is sent.
    const [seen, { token }] = [this.#position(), this.#connection];
    if (this.#taps.isEcho && seen !== this.#answered) return false;
    this.#taps.use();
    this.#answered = seen;
    let made = false;
    const send = async () => {
      // This browser's own earlier move has changed it, so this was a second tap.
      if (this.#position() !== seen) return;
      this.notice.clear();
      try {
        while (!made && this.#position() === seen)
          made = await this.#connection.move(action, token);
        if (!made) ifLate();
      } catch (error) {
        const words =
          error instanceof Refusal && error.code === "illegal" && this.#word(error.detail?.cause);
        if (!words) throw error;
        this.notice.say(words, "bad");
      }
    };
    await (this.#queue = this.#queue.then(() => this.notice.attempt(send)));
    if (made && !this.signal.aborted) this.moved();
    return made;
  }

  /** @returns {string} */
  #position() {
    return JSON.stringify(this.#board.position?.() ?? [this.snapshot.bookmark, this.view]);
  }

  /** @param {Snapshot<Rules, View, Event>} snapshot */
  update(snapshot) {
    const before = this.snapshot.stand_ins;
    this.snapshot = snapshot;
    this.#board.update(snapshot.events);
    this.#board.tick?.();
    const told = snapshot.events.map((event) => this.#board.tell(event));
    for (const words of [...told, ...this.#changesOfHands(before)]) {
      if (words) this.#log.prepend(h("li", {}, words));
    }
    while (this.#log.children.length > LOG_LINES) this.#log.lastChild?.remove();
    this.#drawPlayers();
    if (this.winners) this.#conclude(this.winners);
  }

  /**
   * @param {number[]} before The seats that had a bot standing in.
   * @returns {string[]}
   */
  #changesOfHands(before) {
    return this.snapshot.players.flatMap((_, seat) => {
      const [hasBot, name] = [this.snapshot.stand_ins.includes(seat), this.name(seat)];
      if (hasBot === before.includes(seat)) return [];
      return hasBot
        ? t(`A bot took over for ${name}.`, `${name} の代わりにボットが入りました。`)
        : t(`${name} came back.`, `${name} が席に戻りました。`);
    });
  }

  #drawPlayers() {
    fill(
      this.#players,
      this.snapshot.players.map((_, seat) => this.#player(seat)),
    );
    this.#absences.draw();
  }

  /**
   * @param {unknown} illegal
   * @returns {string | undefined}
   */
  #word(illegal) {
    if (illegal === "over") return t("The game is over.", "ゲームは終わりました。");
    if (illegal === "too_late") return t("The time for that has run out.", "時間切れです。");
    if (!(illegal instanceof Object)) return undefined;
    if ("out_of_turn" in illegal) return t("It is not your turn.", "あなたの番ではありません。");
    return "refused" in illegal
      ? this.#board.refusal?.(/** @type {never} */ (illegal.refused))
      : undefined;
  }

  /**
   * @param {number} seat
   * @returns {HTMLElement}
   */
  #player(seat) {
    const role = this.winners?.includes(seat)
      ? "winner"
      : this.awaited.includes(seat)
        ? "acting"
        : "";
    const you = t("You", "あなた");
    const name =
      seat === this.seat && !this.isShared && this.name(seat) !== you
        ? `${this.name(seat)} (${you.toLowerCase()})`
        : this.name(seat);
    const absence = this.snapshot.stand_ins.includes(seat)
      ? t("bot", "代打ち")
      : this.#attendance.away.includes(seat) && t("away", "離席中");
    return h(
      "li",
      { class: `player ${role}`, "aria-current": role === "acting" },
      h("b", {}, name),
      absence && h("i", { class: "absence" }, absence),
      h("span", { class: "muted small" }, this.#board.standing?.(seat)),
    );
  }

  /** @param {number[]} winners */
  #conclude(winners) {
    const names = listed(winners.map((seat) => this.name(seat)));
    const verdict = winners.length
      ? t(`${names} won!`, `${names} の勝ち！`)
      : t("Nobody won.", "勝者なし");
    const notice = new Notice();
    const again = () =>
      notice.attempt(this.#board.again ?? (() => rematch(this.#page, this.snapshot)));
    const { room, game, next } = this.snapshot;
    const isSeated = this.#attendance.own.length > 0;
    const onward = isSeated
      ? t("Join the next game", "次のゲームに参加")
      : t("Go to the next game", "次のゲームへ");
    const againLabel = next ? onward : t("Play again", "もう一度");
    const save = async () =>
      download(await request(`rooms/${room}/record`, undefined), `${game}-${room}.json`);
    fill(
      this.#result,
      this.#board.result?.() ?? h("h2", {}, verdict),
      h(
        "div",
        { class: "row" },
        (isSeated || next !== null) &&
          button(againLabel, again, { kind: "primary", "data-key": "again" }),
        button(t("Download the record", "記録をダウンロード"), () => notice.attempt(save)),
      ),
      notice.element,
    );
    if (this.#result.hidden) {
      this.#result.hidden = false;
      this.#result.scrollIntoView({ block: "nearest" });
    }
  }
}

/** @returns {string} */
function tooLate() {
  return t(
    "The table changed first, so that move was not made.",
    "先に場が変わったため、その手は打っていません。",
  );
}
