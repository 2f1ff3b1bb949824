// The heaps, and a button for each move.

import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";
import { heapName, lesson, taking } from "./lesson.js";

/**
 * @import {
 *   SubtractionEvent as Event, SubtractionRules as Rules, SubtractionTake as Take,
 *   SubtractionView as View
 * } from "../../api.js"
 */
/** @import { Board } from "../../lib/room.js" */

/** @typedef {import("../../lib/room/table.js").Table<Rules, View, Event>} Table */

/** A larger heap is only a number. */
const MOST_DRAWN = 100;

/**
 * Stones in fives, and then the places of those that were just taken.
 * @param {number} size
 * @param {number} gone
 * @returns {HTMLElement}
 */
export function stones(size, gone) {
  const all = Array.from({ length: size + gone }, (_, at) =>
    h("i", { class: at >= size && "gone" }),
  );
  const fives = all.flatMap((_, at) => (at % 5 ? [] : h("span", {}, all.slice(at, at + 5))));
  return h("div", { class: "stones", "aria-hidden": true }, fives);
}

/**
 * @param {Table} table
 * @returns {Board<Event>}
 */
export function board(table) {
  const [prompt, heaps] = [h("b", { role: "status" }), h("div", { class: "heaps" })];
  const hint = button(t("Hint", "ヒント"), () => table.notice.attempt(advise));
  const cloth = h("section", { class: "cloth" }, prompt, heaps);
  const element = h("div", { class: "stack" }, cloth, table.notice.element, h("div", {}, hint));
  const spelled = (/** @type {Take} */ { heap, stones }) => `${heapName(heap)}${stones}`;
  const inWords = (/** @type {Take} */ take) => taking(take, table.view.heaps.length);

  async function advise() {
    const action = (await table.hint())?.toUpperCase();
    const take = table.view.moves.find((take) => spelled(take) === action);
    table.notice.say(
      take
        ? t(`Take ${inWords(take)}, and you can win.`, `${inWords(take)}取れば勝てます。`)
        : t(
            "No move wins against perfect play. Hope for a slip.",
            "相手が最善なら勝てません。ミスを待ちましょう。",
          ),
    );
  }

  /** @type {(size: number, at: number) => HTMLElement} */
  function heap(size, at) {
    const { moves, last, heaps } = table.view;
    const gone = last?.heap === at ? last.stones : 0;
    const takes = moves
      .filter((take) => take.heap === at)
      .map((take) =>
        button(`−${take.stones}`, () => table.act(spelled(take)), {
          disabled: !table.mayAct,
          "aria-label": t(`Take ${inWords(take)}`, `${inWords(take)}取る`),
          "data-key": spelled(take),
        }),
      );
    const count = t(counted(size, "stone"), `${size}個`);
    return h(
      "div",
      { class: "heap" },
      h("b", { class: "figure" }, heaps.length > 1 && `${heapName(at)}: `, count),
      h("div", { class: "row takes" }, takes),
      size + gone <= MOST_DRAWN && stones(size, gone),
    );
  }

  function update() {
    const { view } = table;
    if (view.lesson) return fill(element, lesson(table, view.lesson));
    const name = table.name(view.turn);
    const isYours = table.mayAct && !table.isShared;
    fill(
      prompt,
      isYours ? t("Your turn", "あなたの番です") : t(`${name} to move`, `${name} の番です`),
    );
    fill(heaps, view.heaps.map(heap));
    Object.assign(hint, { hidden: !table.isAlone, disabled: !table.mayAct });
  }

  return {
    element,
    update,
    tell: ({ seat, take, left }) =>
      t(
        `${table.name(seat)} took ${inWords(take)}, leaving ${left}.`,
        `${table.name(seat)} が ${inWords(take)}取って、残り${left}個。`,
      ),
  };
}
