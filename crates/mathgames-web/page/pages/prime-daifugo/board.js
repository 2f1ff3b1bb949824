// The table as a seat sees it: the field, the clock, and what the last moves were.

import { post } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { clock, t } from "../../lib/language.js";
import { address } from "../../lib/page.js";
import { cardBack } from "../../lib/playing-card.js";
import { cardRow, inNumbers, revolutionBadge } from "../prime/cards.js";
import { isKind, placeName, tell } from "../prime/events.js";
import { RULINGS, cards, factsLine, mentalCheck, word } from "../prime/words.js";
import { ownSeat } from "./seat.js";

/**
 * @import {
 *   NumberFacts as Facts, PrimeDaifugoEvent as Event, PrimeDaifugoRules as Rules,
 *   PrimeDaifugoView as View
 * } from "../../api.js"
 */
/** @import { Board } from "../../lib/room.js" */
/** @import { Cause } from "../prime/words.js" */

/** @typedef {import("../../lib/room/table.js").Table<Rules, View, Event>} Table */

/** How many of the latest events stay on the cloth. */
const RECENT = 2;
const HURRY_MILLISECONDS = 10_000;

const REFUSALS = {
  /** @param {Cause} cause */
  illegal: (cause) => word(cause, RULINGS) ?? "",
  /** @param {number} most */
  too_large: (most) =>
    t(`A play may have at most ${cards(most)}.`, `一度に出せるのは${most}枚までです。`),
  /** @param {number} count */
  must_discard: (count) =>
    t(`Choose ${cards(count)} to discard.`, `捨てるカードを${count}枚選んでください。`),
  no_composites: () =>
    t("This game has no composite plays.", "この対局では合成数出しはできません。"),
  already_drew: () => t("You have drawn already.", "この手番ではもう引きました。"),
};

/**
 * @param {Table} table
 * @returns {Board<Event>}
 */
export function board(table) {
  const [stock, top] = [h("div", { class: "stock" }), h("div", { class: "spread top-play" })];
  const [prompt, timer] = [
    h("b", { class: "prompt", role: "status" }),
    h("b", { class: "timer", role: "timer" }),
  ];
  const recent = h("ul", { class: "recent" });
  const cloth = h(
    "div",
    { class: "cloth" },
    h("div", { class: "turn" }, prompt, timer),
    h("div", { class: "middle-of-table" }, stock, top),
    recent,
  );
  const own = table.seat === null ? null : ownSeat(table);
  /** @param {Event} event */
  const inWords = (event) => tell(event, (seat) => table.name(seat));
  /** @type {string | undefined} */
  let shown;

  /** @param {Event[]} news */
  function update(news) {
    const { view } = table;
    fill(prompt, promptFor(table));
    cloth.dataset.yours = `${table.mayAct}`;
    fill(
      stock,
      view.stock > 0 && cardBack(),
      h("span", { class: "caption" }, t(`Stock ${view.stock}`, `山札 ${view.stock}`)),
    );
    const { top: play, revolution } = view.field;
    // Cards that have not changed are left alone, so that only new ones are seen to arrive.
    if (shown !== (shown = `${play} ${revolution}`)) {
      const laid = play && [
        h("span", { class: "arriving" }, cardRow(play)),
        h("b", { class: "figure" }, inNumbers(play)),
      ];
      fill(
        top,
        laid ?? h("span", { class: "vacancy caption" }, t("The field is empty", "場は空です")),
        revolution && revolutionBadge(),
      );
    }
    const told = news.filter((event) => !isKind(event, "dealt")).slice(-RECENT);
    recent.append(...told.map(line));
    while (recent.children.length > RECENT) recent.firstChild?.remove();
    own?.update(news);
  }

  /**
   * An event on the cloth. A foul gets its factors when the server has found them.
   * @param {Event} event
   * @returns {HTMLElement}
   */
  function line(event) {
    if (!isKind(event, "fouled")) return h("li", {}, inWords(event));
    const item = h("li", { class: "fouled" }, inWords(event));
    const { seat, foul, count } = event.fouled;
    if (foul instanceof Object && "not_prime" in foul) {
      const [name, drawn] = [table.name(seat), cards(count)];
      /** @param {Facts} facts */
      const retell = (facts) =>
        fill(
          item,
          t(
            `Foul by ${name}: ${facts.value} is not prime`,
            `${name} の反則：${facts.value} は素数ではない`,
          ),
          facts.factors.length > 1 && [t(" (", "（"), factsLine(facts), t(")", "）")],
          t(`. The penalty is ${drawn}. `, `。ペナルティは${drawn}。`),
          mentalCheck(facts),
        );
      post("prime/number", { value: foul.not_prime }, table).then(retell, () => {});
    }
    return item;
  }

  function tick() {
    const { deadline } = table.snapshot;
    const left = deadline === null ? Infinity : deadline - table.now();
    timer.textContent = deadline === null ? "" : clock(left + 999);
    timer.classList.toggle("hurry", left < HURRY_MILLISECONDS);
  }

  /** @param {number} seat */
  function standing(seat) {
    const { cards: held, bank, place, active } = table.view.players[seat];
    if (place) return placeName(place);
    if (!active) return t("out", "脱落");
    const fan = h("span", { class: "fan" }, Array.from({ length: Math.min(held, 12) }, cardBack));
    return [cards(held), table.rules.bank_seconds > 0 && ` · ${clock(bank)}`, fan];
  }

  function result() {
    const [winner] = table.winners ?? [];
    const name = winner === table.seat ? t("You", "あなた") : table.name(winner);
    const link = h(
      "a",
      { href: address("review", { room: table.snapshot.room }) },
      t("Review it move by move", "一手ずつ検討する"),
    );
    const title =
      winner === undefined ? t("Nobody won.", "勝者なし") : t(`${name} won!`, `${name} の勝ち！`);
    return h("div", { class: "row outcome" }, h("h2", {}, title), link);
  }

  return {
    element: h("div", { class: "stack tight tool game" }, cloth, own?.element),
    update,
    tick,
    standing,
    // Everybody studies at once.
    position: () => (table.view.phase === "studying" ? "studying" : undefined),
    result,
    tell: inWords,
    refusal: (cause) => word(cause, REFUSALS),
  };
}

/**
 * What the game waits for.
 * @param {Table} table
 * @returns {string}
 */
function promptFor(table) {
  const { phase, turn, players } = table.view;
  const name = table.name(turn);
  if (phase === "over") return t("Game over", "対局終了");
  if (phase === "studying")
    return table.mayAct
      ? t("Study your hand", "考慮時間です")
      : t("Waiting for the others", "ほかの人を待っています");
  if (!table.mayAct) return t(`Waiting for ${name}`, `${name} の番です`);
  return phase === "choosing"
    ? REFUSALS.must_discard(players[turn].owed)
    : t("Your turn", "あなたの番です");
}
