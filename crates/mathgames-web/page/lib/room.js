// A game's page: a form that opens a room, and then that room. A game adds only its `Face`.

import { Refusal, latestOnly } from "./api.js";
import { Notice } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./language.js";
import { recall } from "./memory.js";
import { redraw } from "./page.js";
import { Attendance } from "./room/attendance.js";
import { keepGame } from "./room/away.js";
import { Connection } from "./room/connection.js";
import { Cover } from "./room/cover.js";
import { lobby } from "./room/lobby.js";
import { dropSeat, sharedSeats, tokenOf } from "./room/seats.js";
import { needsServer, setup } from "./room/setup.js";
import { Table } from "./room/table.js";
import { isSite } from "./site.js";

/** @import { Child } from "./dom.js" */
/** @import { Page } from "./page.js" */
/** @import { Snapshot } from "./room/connection.js" */
/** @import { HeadCount } from "./room/head-count.js" */

/**
 * What a game adds to a room.
 * @template Rules, View, Event
 * @typedef {object} Face
 * @property {string} game Its name on the server.
 * @property {"covered" | "open" | "never"} sharing How people share a device: with their hands
 *   covered between turns, with nothing to hide, or not at all.
 * @property {() => Options | Promise<Options>} options The controls that choose its rules.
 * @property {Record<string, string>} bots Each kind of bot, in the reader's language.
 * @property {(table: Table<Rules, View, Event>) => Board<Event>} board Is called once, when the game has begun.
 */

/**
 * @typedef {object} Options
 * @property {Child} controls
 * @property {HeadCount} players One of them.
 * @property {() => object} rules The rules as they are chosen now.
 * @property {string} [misfit] Why the server may refuse them, if the page can say.
 */

/**
 * @template Event
 * @typedef {object} Board
 * @property {Element} element
 * @property {(news: Event[]) => void} update Draws `table.view`. After a reload, all events are news.
 * @property {(event: Event) => Child} tell An event in words for the log, or nothing.
 * @property {(seat: number) => Child} [standing] A few words under a player's name.
 * @property {(refusal: never) => string | undefined} [refusal] Words for one of the game's refusals.
 * @property {() => number[]} [awaited] The seats to mark, if others may act too but only wrongly.
 * @property {() => unknown} [position] What a move depends on, where that is less than all that has
 *   happened: a move is dropped if this changes before it arrives.
 * @property {() => void} [tick] Is called ten times a second, for clocks.
 * @property {() => Child} [result] Stands in place of "Ann won!".
 * @property {() => Promise<void>} [again] Stands in place of the room's rematch.
 */

/**
 * @template Rules, View, Event
 * @param {Page} page
 * @param {Face<Rules, View, Event>} face
 * @returns {Promise<HTMLElement> | HTMLElement}
 */
export function gamePage(page, face) {
  return page.text("room") ? room(page, face) : setup(page, face);
}

/**
 * The room that the address names.
 * @template Rules, View, Event
 * @param {Page} page
 * @param {Pick<Face<Rules, View, Event>, "game" | "sharing" | "board">} face
 * @returns {HTMLElement}
 */
export function room(page, face) {
  const [line, content] = [new Notice(), h("div", { class: "stack" })];
  const id = page.text("room");
  const [shared, nextSitting] = [sharedSeats(id), latestOnly(page.signal)];
  const attendance = new Attendance(page);
  const waiting = lobby(page, attendance);
  const cover = shared.length && face.sharing !== "open" ? new Cover(shared, sit) : undefined;
  const isSeated = (/** @type {number | null} */ seat) => seat !== null || shared.length > 0;

  /**
   * Shows the room as the holder of a token sees it. Nothing stays of what was shown before.
   * @param {string | null} token
   */
  function sit(token) {
    /** @type {Table<Rules, View, Event> | undefined} */
    let table;
    const connection = new Connection(id, token, nextSitting(), hear);
    if (token === null) fill(content);
    void line.attempt(() => follow(connection));

    /** @param {Snapshot<Rules, View, Event>} snapshot */
    function hear(snapshot) {
      if (connection.signal.aborted) return;
      if (snapshot.game !== face.game)
        throw new Refusal({ code: "not_found", message: "this room holds another game" });
      if (isSeated(snapshot.seat)) keepGame(page, snapshot);
      attendance.hear(snapshot);
      if (!snapshot.status) {
        // Put in place once only, so that whoever is typing a name is not disturbed.
        if (!waiting.element.isConnected) fill(content, waiting.element);
        return waiting.show(snapshot);
      }
      if (cover && ![null, cover.holder].includes(snapshot.seat)) return sit(null);
      if (shared.length && !cover) {
        // With nothing to hide, the screen is simply that of whoever is to move.
        const mover = shared.find(({ seat }) => snapshot.status?.acting?.includes(seat));
        connection.token = mover?.token ?? token;
        snapshot = { ...snapshot, seat: mover?.seat ?? null };
      }
      table ??= lay(connection, snapshot);
      table.update(snapshot);
      cover?.follow(table);
    }
  }

  /**
   * @param {Connection<Rules, View, Event>} connection
   * @param {Snapshot<Rules, View, Event>} snapshot
   */
  function lay(connection, snapshot) {
    const table = new Table(page, connection, attendance, snapshot, face.board);
    table.moved = () => cover?.follow(table, true);
    fill(content, table.element);
    return table;
  }

  /** @param {Connection<Rules, View, Event>} connection */
  async function follow(connection) {
    const offline = t(
      "The connection is lost. Your seat is kept; trying again…",
      "接続が切れました。席はそのままです。再接続しています…",
    );
    try {
      await connection.follow((online) => (online ? line.clear() : line.say(offline)));
    } catch (error) {
      if (connection.signal.aborted) return;
      if (error instanceof Refusal && error.code === "no_seat") {
        // The seat was freed in the lobby. Its owner looks on, and may take another.
        dropSeat(id, connection.token);
        page.finish();
        return redraw();
      }
      const isGone = error instanceof Refusal && error.code === "not_found";
      if (isGone) page.finish();
      line.element.after(wayOn(page, isGone && isSite));
      throw error;
    }
  }

  sit(tokenOf(id));
  if (attendance.isAsking) void line.attempt(() => attendance.join(recall("name") ?? ""));
  return h("div", { class: "stack room" }, line.element, cover?.element, content);
}

/**
 * What to do about a room that cannot be shown.
 * @param {Page} page
 * @param {boolean} isElsewhere Whether it can only be on another device.
 * @returns {HTMLElement}
 */
function wayOn(page, isElsewhere) {
  const title = t("This game is not on this device", "このゲームはこの端末にありません");
  return h(
    "div",
    { class: "stack" },
    isElsewhere && [h("h2", {}, title), needsServer()],
    h("a", { href: `#/${page.id}` }, t("Start a new game", "新しいゲームを始める")),
  );
}
