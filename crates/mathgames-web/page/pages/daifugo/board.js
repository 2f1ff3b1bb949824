// The table: its middle, the player's hand or the council, and the rules in force.

import { panel } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { counted, listed, t } from "../../lib/language.js";
import { card } from "./card.js";
import { council } from "./council.js";
import { hand } from "./hand.js";
import { demand, refusal, ruleText, tell } from "./words.js";

/** @import { Board } from "../../lib/room.js" */
/** @import { Event, Table } from "./types.js" */

/**
 * @param {Table} table
 * @returns {Board<Event>}
 */
export function board(table) {
  const [signs, pile] = [h("div", { class: "row signs" }), h("div", { class: "pile" })];
  const latest = h("p", { class: "latest" });
  const clock = h("progress", { "aria-label": t("Time left", "残り時間") });
  const spinning = h(
    "div",
    { class: "spinning", hidden: true },
    h("span", {}, "↻"),
    t("Spin!", "一回転！"),
  );
  const cloth = h("section", { class: "cloth" }, signs, pile, latest, clock, spinning);
  const [doing, book] = [h("div"), h("div", { class: "rules" })];
  const inForce = panel(t("Rules in force", "今のルール"), book);
  const held = hand(table);
  let [shownPile, shownRules, shownCouncil] = ["", "", ""];

  /**
   * Shows the council. If it wants an answer and the focus has nowhere to be, Tab goes on from it.
   * No button takes the focus, because a key that was meant for the cards would press it.
   * @param {HTMLElement} meeting
   */
  const convene = (meeting) => {
    fill(doing, meeting);
    meeting.tabIndex = -1;
    if (table.mayAct && document.activeElement?.matches("body, h1"))
      meeting.focus({ preventScroll: true });
  };

  /** @param {Event[]} news */
  const update = (news) => {
    const { phase, table: middle, rules, game, games } = table.view;
    fill(
      signs,
      h("b", { class: "prompt", "data-yours": isAwaited(table), role: "status" }, prompt(table)),
      middle.reversed && h("b", { class: "reversed" }, t("⇅ Reversed", "⇅ 強さ逆転")),
      games > 1 && h("span", {}, t(`Game ${game} of ${games}`, `第${game}戦／${games}`)),
    );
    const lying = JSON.stringify(middle);
    if (lying !== shownPile) fill(pile, top(table));
    shownPile = lying;
    fill(
      latest,
      news
        .map((event) => tell(table, event))
        .filter(Boolean)
        .slice(-2)
        .join(" ") || latest.textContent,
    );
    inForce.hidden = !rules.length;
    const added = JSON.stringify(rules);
    if (added !== shownRules) fill(book, rules.map(ruleText));
    shownRules = added;

    const sitting =
      phase.name === "proposing" || phase.name === "voting" || phase.name === "naming";
    // A form that is being filled in must not be drawn again, whatever the others vote meanwhile.
    const business = [{ ...phase, objectors: [] }, table.mayAct || table.acting];
    const agenda = sitting ? JSON.stringify(business) : "";
    if (sitting && agenda !== shownCouncil) convene(council(table, phase));
    else if (phase.name === "over" || (!sitting && table.seat === null)) fill(doing);
    else if (!sitting) held.show(doing);
    shownCouncil = agenda;
    cloth.classList.toggle("resting", sitting);
  };

  const tick = () => {
    const { deadline, since, players } = table.view;
    clock.hidden = deadline === null;
    clock.value = deadline === null ? 0 : (deadline - table.now()) / (deadline - since);
    spinning.hidden =
      table.seat === null || !table.mayAct || table.now() >= players[table.seat].free_at;
  };

  /** @param {number} seat */
  const standing = (seat) => {
    const { cards, passed, spins, wins } = table.view.players[seat];
    const notes = [
      t(counted(cards, "card"), `${cards}枚`),
      passed && t("passed", "パス"),
      spins && `↻${spins}`,
      wins && `★${wins}`,
    ];
    return notes.filter(Boolean).join(" · ");
  };

  return {
    element: h("div", { class: "stack game" }, cloth, doing, inForce),
    update,
    tick,
    standing,
    awaited: () => table.view.awaited,
    // The others' passes, spins, votes and choices of cards leave a move as it was meant.
    position() {
      const { game, phase, table: middle, hand, awaited, since } = table.view;
      const own = table.view.players[table.seat ?? 0];
      const isDue = awaited.includes(table.seat ?? 0);
      return [game, { ...phase, objectors: [] }, middle, hand, since, isDue, own.spins];
    },
    tell: (event) => tell(table, event),
    refusal,
    result: () => result(table),
  };
}

/**
 * @param {Table} table
 * @returns {boolean}
 */
function isAwaited({ seat, view }) {
  return seat !== null && view.awaited.includes(seat);
}

/**
 * @param {Table} table
 * @returns {string}
 */
function prompt(table) {
  const { phase, awaited, turns, table: middle } = table.view;
  const who = listed(awaited.map((seat) => table.name(seat)));
  if (phase.name === "over") return t("Finished", "終了");
  if (!isAwaited(table)) return t(`Waiting for ${who}`, `${who} を待っています`);
  if (phase.name === "selecting") {
    return phase.shift
      ? t(`Choose ${phase.keep} to hand on`, `隣に渡す${phase.keep}枚を選ぶ`)
      : t(`Choose ${phase.keep} to keep`, `残す${phase.keep}枚を選ぶ`);
  }
  if (phase.name === "playing" && !middle.top) return t("Your lead", "あなたが親です");
  if (phase.name === "playing" && turns === "race")
    return t("First come, first served!", "早い者勝ち！");
  return t("Your turn", "あなたの番です");
}

/**
 * The play to beat.
 * @param {Table} table
 * @returns {HTMLElement[]}
 */
function top(table) {
  const { top, need, reversed } = table.view.table;
  if (!top || !need)
    return [h("span", { class: "vacancy" }, t("The table is clear", "場は空です"))];
  const word = top.word && h("b", { class: "figure", lang: "ja" }, top.word);
  return [
    h(
      "div",
      { class: "lying" },
      top.cards.map((text) => card(text)),
      word,
    ),
    h("b", { hidden: table.view.phase.name === "over" }, demand(need, reversed)),
  ];
}

/**
 * @param {Table} table
 * @returns {HTMLElement[]}
 */
function result(table) {
  const winner = listed((table.winners ?? []).map((seat) => table.name(seat)));
  const { title } = table.view;
  const heading = h("h2", {}, t(`${winner} won!`, `${winner} の勝ち！`));
  return title
    ? [
        heading,
        h(
          "p",
          {},
          t(`This game is now called “${title}”.`, `このゲームの名前は「${title}」です。`),
        ),
      ]
    : [heading];
}
