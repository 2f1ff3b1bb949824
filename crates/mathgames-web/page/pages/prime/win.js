// A forced win, as cards.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { cardRow, inNumbers } from "./cards.js";

/** @import { PrimeWin as Win } from "../../api.js" */

/**
 * @param {{ pass?: boolean, plays: string[] }} run
 * @returns {HTMLElement}
 */
export function runOf({ pass, plays }) {
  const steps = plays.map((play) => [cardRow(play), inNumbers(play)]);
  const all = pass ? [t("Pass", "パス"), ...steps] : steps;
  return h(
    "span",
    { class: "row run" },
    all.map((step, index) => h("span", { class: "row" }, index > 0 && "→", step)),
  );
}

/**
 * What to do if the opponent takes the lead.
 * @param {Pick<Win, "comebacks">} win
 * @returns {HTMLElement[]}
 */
export function comebacksOf({ comebacks }) {
  return comebacks.map((comeback) => {
    const [answer, own] = [inNumbers(comeback.answer), comeback.after && inNumbers(comeback.after)];
    const words = own
      ? t(
          ["If ", own, " is beaten, say by ", answer, ":"],
          [own, " を ", answer, " などで返されたら："],
        )
      : t(["If they then play, say, ", answer, ":"], ["相手が ", answer, " などを出したら："]);
    return h("div", { class: "row small" }, h("span", {}, words), runOf(comeback));
  });
}
