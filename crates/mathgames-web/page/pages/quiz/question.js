// One question: asking it, and telling its lesson.

import { button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { keep, recall } from "../../lib/memory.js";
import { cardRow } from "../prime/cards.js";
import { factsLine, mentalCheck, ruling } from "../prime/words.js";
import { DRILLS } from "./drills.js";

/** @import { PrimeMarking as Marking } from "../../api.js" */
/** @import { Notice } from "../../lib/controls.js" */
/** @import { Child } from "../../lib/dom.js" */

/** @typedef {{ drill: keyof DRILLS, shown: string, marking: Marking }} Question */

/**
 * @typedef {object} Asking
 * @property {HTMLElement} stage
 * @property {Notice} notice
 * @property {AbortSignal} signal
 * @property {(answer: string) => Promise<Marking>} mark
 * @property {(marking: Marking) => string} marked Gives the words of the button that goes on.
 * @property {() => unknown} next
 */

/** The answer of one who does not know. */
export const NO_IDEA = "?";
const MINUTES_A_DAY = 1440;

/** @returns {{ progress: string, today: number }} What a request needs to know of the reader. */
export function learner() {
  const minutes = Date.now() / 60_000 - new Date().getTimezoneOffset();
  return { progress: recall("prime.progress") ?? "", today: Math.floor(minutes / MINUTES_A_DAY) };
}

/**
 * @param {Question} question
 * @param {Asking} asking
 * @returns {HTMLElement} Its heading.
 */
export function pose(question, { stage, notice, signal: whole, mark, marked, next }) {
  const visit = new AbortController();
  const signal = AbortSignal.any([whole, visit.signal]);
  const [shown, controls] = [h("div", { class: "spread" }), h("div", { class: "stack tight" })];
  /** @param {string} answer */
  const send = async (answer) => {
    const marking = await mark(answer);
    if (signal.aborted) return;
    visit.abort();
    if (marking.progress) keep("prime.progress", marking.progress);
    shown.inert = true;
    const onward = button(marked(marking), () => notice.attempt(next), { kind: "primary" });
    const title = marking.right ? t("Right!", "正解！") : t("Remember this", "覚えておこう");
    const told = ruling(marking.right ? "good" : "bad", title, ...lesson({ ...question, marking }));
    fill(controls, h("div", { role: "status" }, told), onward);
    onward.focus();
  };
  /** @param {string} text */
  const answer = (text) =>
    notice.attempt(() =>
      send(text).catch((error) => {
        if (error.detail?.key !== "answer") throw error;
        notice.say(
          t(
            "Give factors above 1, as in 2^5×41.",
            "2^5×41 のように、2以上の因数を入力してください。",
          ),
          "bad",
        );
      }),
    );
  const keys = h("div", { class: "stack tight" });
  const prompt = h(
    "h2",
    { tabindex: -1 },
    DRILLS[question.drill]({ row: question.shown, shown, keys, answer, signal }),
  );
  fill(
    controls,
    keys,
    button(t("I don't know", "わからない"), () => answer(NO_IDEA), { kind: "quiet" }),
  );
  fill(stage, h("div", { class: "cloth" }, prompt, shown), controls);
  return prompt;
}

/**
 * What there is to learn from a question.
 * @param {Question} question
 * @returns {Child[]}
 */
export function lesson({ drill, marking: { answer, numbers, greatest } }) {
  const facts = numbers.map(factsLine);
  if (drill === "judge") return [...facts, mentalCheck(numbers[0])];
  if (drill === "quadruplet") return facts;
  return [
    cardRow(answer),
    ...facts,
    drill === "arrange" &&
      greatest &&
      t("These cards make no greater prime.", "このカードで作れる最大の素数です。"),
  ];
}
