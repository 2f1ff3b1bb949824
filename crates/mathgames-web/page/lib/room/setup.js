// The form that opens a room, and the ways into one.

import { Complaint, Refusal, get, post } from "../api.js";
import { Notice, button, field, form, select, submit } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { address, redraw } from "../page.js";
import { isSite } from "../site.js";
import { Company, nameInput, numbered } from "./company.js";
import { keepTickets, tokensOf } from "./seats.js";

/** @import { Page } from "../page.js" */
/** @import { Face } from "../room.js" */
/** @import { Snapshot } from "./connection.js" */
/** @import { Ticket } from "./seats.js" */

/**
 * @template Rules, View, Event
 * @param {Page} page
 * @param {Face<Rules, View, Event>} face
 * @returns {Promise<HTMLElement>}
 */
export async function setup(page, face) {
  /** @type {{ games: { game: string, usual_bot: string, bots: { name: string }[] }[] }} */
  const { games } = await get("games", {}, page);
  const [{ usual_bot, bots }] = games.filter(({ game }) => game === face.game);
  const [options, name, notice] = [await face.options(), nameInput(), new Notice()];
  let bot = usual_bot;
  const kinds = select(
    bots.map(({ name }) => [name, face.bots[name] ?? name]),
    bot,
    (kind) => (bot = kind),
  );
  const [go, advice] = [submit(""), h("p", { class: "muted small" })];
  const company = new Company(options.players, draw);

  function draw() {
    const isShared = company.names.length > 0;
    go.textContent = isShared
      ? t("Play on this device", "この端末で遊ぶ")
      : t("Play against bots", "ボットと遊ぶ");
    advice.textContent = sharingAdvice(face.sharing);
    advice.hidden = !isShared && face.sharing !== "never";
  }

  /** @param {boolean} start */
  const open = (start) =>
    notice.attempt(() => {
      const others = company.names;
      const nameless = start ? t("You", "あなた") : t("Host", "ホスト");
      const called = name.value.trim() || (others.length ? numbered(1) : nameless);
      const opening = { game: face.game, rules: options.rules(), name: called, bot, start };
      const opened = others.length ? openTogether(page, opening, others) : openRoom(page, opening);
      return opened.catch((error) => {
        throw options.misfit && error.detail?.cause === "rules"
          ? new Complaint(options.misfit)
          : error;
      });
    });
  draw();
  return form(
    "panel stack setup",
    () => open(true),
    h(
      "div",
      { class: "row fields" },
      field(t("Your name", "名前"), name),
      face.sharing !== "never" && company.element,
      field(t("Bots", "ボットの強さ"), kinds),
    ),
    options.controls,
    advice,
    notice.element,
    h(
      "div",
      { class: "row" },
      go,
      !isSite && button(t("Invite friends", "友だちを招く"), () => open(false)),
    ),
    isSite && needsServer(),
  );
}

/**
 * @param {Face<unknown, unknown, unknown>["sharing"]} sharing
 * @returns {string}
 */
function sharingAdvice(sharing) {
  return {
    covered: t(
      "Pass the device round: hands are covered between turns, but a clock does not stop. Bots take the other seats.",
      "端末を回して遊びます。手番の間は手札が隠れますが、時計は止まりません。残りの席にはボットが入ります。",
    ),
    open: t(
      "Take turns on this screen. Bots take the other seats.",
      "この画面で順番に遊びます。残りの席にはボットが入ります。",
    ),
    never: t(
      "Everybody plays at once, so each person needs a device.",
      "全員が同時に遊ぶので、1人に1台の端末が必要です。",
    ),
  }[sharing];
}

/** @returns {HTMLElement} What the site says where a server would invite friends. */
export function needsServer() {
  const command = h("code", {}, "mathgames serve --lan");
  const words = t(
    [
      "Playing between devices needs a computer that runs ",
      command,
      ". This site keeps each game on the device that began it.",
    ],
    [
      "別々の端末で対戦するには、パソコンで ",
      command,
      " を実行してください。このサイトのゲームは、始めた端末の中だけにあります。",
    ],
  );
  return h("p", { class: "muted small" }, words);
}

/** @typedef {{ game: string, rules: object, name: string, start: boolean, bot?: string, seed?: string }} Opening */

/**
 * Opens a room, takes its first seat and goes there.
 * @param {Page} page
 * @param {Opening} opening
 * @param {Record<string, string>} [values] What else the room's address holds.
 * @returns {Promise<void>}
 */
export async function openRoom(page, opening, values) {
  enter(page, [await post("rooms", opening, page)], values);
}

/**
 * Opens a room with seats for some `others` on this device too.
 * @param {Page} page
 * @param {Opening} opening
 * @param {string[]} others
 */
async function openTogether(page, opening, others) {
  /** @type {Ticket} */
  const host = await post("rooms", { ...opening, start: false }, page);
  const tickets = [host];
  for (const name of others) tickets.push(await post(`rooms/${host.room}/seats`, { name }, page));
  if (opening.start) await start(host);
  enter(page, tickets);
}

/**
 * Takes everybody on this device to the next game, which begins if nobody else is to come. Whoever
 * finds no seat there watches.
 * @param {Page} page
 * @param {Snapshot<unknown, unknown, unknown>} snapshot
 */
export async function rematch(page, { room, players, next }) {
  /** @type {Ticket[]} */
  const tickets = [];
  for (const token of tokensOf(room)) {
    try {
      tickets.push(await post(`rooms/${room}/rematch`, {}, { token }));
    } catch (error) {
      if (!(next && error instanceof Refusal && error.code === "conflict")) throw error;
    }
  }
  if (!tickets.length) return void (location.hash = address(page.id, { room: next ?? room }));
  const people = players.filter((player) => !player?.bot).length;
  if (people > 1 && tickets.length === people) await start(tickets[0]);
  enter(page, tickets);
}

/** @param {Ticket} host */
function start({ room, token }) {
  return post(`rooms/${room}/start`, {}, { token });
}

/**
 * Goes to the room of some tickets.
 * @param {Page} page
 * @param {Ticket[]} tickets
 * @param {Record<string, string>} [values] What else the room's address holds.
 */
export function enter(page, tickets, values) {
  const [{ room }] = tickets;
  keepTickets(tickets);
  if (page.text("room") === room) redraw();
  else location.hash = address(page.id, { ...values, room });
}
