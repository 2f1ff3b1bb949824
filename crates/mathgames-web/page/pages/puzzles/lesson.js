// Lights as equations, and their elimination step by step.

import { Complaint, post } from "../../lib/api.js";
import { Notice, button } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";

/** @import { LightsOutLesson as Lesson, LightsOutStep as Step } from "../../api.js" */

/**
 * A fold that holds the lesson on whatever is asked when it is opened.
 * @param {() => object} subject
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function lessonFold(subject, signal) {
  const [notice, body] = [new Notice(), h("div", { class: "stack" })];
  const fold = h(
    "details",
    { class: "lesson" },
    h("summary", {}, t("Solve it with equations", "連立方程式で解く")),
    notice.element,
    body,
  );
  fold.addEventListener("toggle", () => {
    fill(body);
    if (fold.open)
      void notice.attempt(async () =>
        teach(body, await post("lightsout/lesson", subject(), { signal }).catch(refuse)),
      );
  });
  return fold;
}

/** @param {import("../../lib/api.js").Refusal} error */
function refuse(error) {
  const most = error.code === "too_large" && error.detail?.most;
  if (!most) throw error;
  throw new Complaint(
    t(
      `The lesson takes at most ${most} lights. Choose a smaller board.`,
      `解説できるのは明かり${most}個までです。小さい盤面を選んでください。`,
    ),
  );
}

/**
 * @param {HTMLElement} body
 * @param {Lesson} lesson
 * @param {number} at From 0, which is before the first step.
 */
function teach(body, lesson, at = 0) {
  const { system, steps, colors } = lesson;
  const step = at > 0 ? steps[at - 1] : undefined;
  const rows = (step?.matrix ?? system).map((row, y) =>
    h(
      "tr",
      { class: y === step?.row ? "pivot" : "" },
      h("th", {}, y + 1),
      row.map((entry, x) => h("td", { class: x === step?.column ? "pivot" : "" }, entry || "·")),
    ),
  );
  const opening = t(
    `Each row is a light, and each column a button, counted in reading order. A row says what the presses add to its light, and ends in what that light needs. We count modulo ${colors}.`,
    `行は明かり、列はボタン（左上から順）です。各行は、押した回数がその明かりに足す量を表し、右端が必要な量です。${colors}で割った余りで計算します。`,
  );
  /** @type {(label: string, to: number) => HTMLElement} */
  const go = (label, to) =>
    button(label, () => teach(body, lesson, to), {
      disabled: to < 0 || to > steps.length || to === at,
      "data-key": label,
    });
  fill(
    body,
    h(
      "div",
      { class: "pair" },
      go(t("Back", "戻る"), at - 1),
      go(t("Next", "次へ"), at + 1),
      go(t("The end", "最後へ"), steps.length),
    ),
    h("div", { class: "scroll", tabindex: 0 }, h("table", { class: "equations mono" }, rows)),
    h(
      "p",
      { role: "status" },
      step ? told(step) : opening,
      at === steps.length && conclusion(lesson),
    ),
  );
}

/** @param {Step} step */
function told({ column, row, swap_with: other, multiply_by: factor, add_to: targets }) {
  if (row === null)
    return t(
      `No row decides button ${column + 1}: it is free. `,
      `ボタン${column + 1}を決める行はないので、自由に選べます。`,
    );
  const list = targets
    .map(([at, times]) => `${at + 1}${times > 1 ? ` (×${times})` : ""}`)
    .join(t(", ", "、"));
  return [
    other !== null &&
      t(
        `Swap rows ${row + 1} and ${other + 1}. `,
        `${row + 1}行目と${other + 1}行目を入れ替えます。`,
      ),
    factor !== null &&
      t(`Multiply row ${row + 1} by ${factor}. `, `${row + 1}行目を${factor}倍します。`),
    list && t(`Add row ${row + 1} to: ${list}. `, `${row + 1}行目を、${list}行目に足します。`),
    t(
      `Now only row ${row + 1} has button ${column + 1}. `,
      `これでボタン${column + 1}は${row + 1}行目だけに残ります。`,
    ),
  ];
}

/** @param {Lesson} lesson */
function conclusion({ solutions: [first], steps }) {
  if (!first)
    return t(
      "A row now says that 0 is not 0, so there is no solution.",
      "0 が 0 でないという行ができたので、解はありません。",
    );
  const free = steps.some(({ row }) => row === null);
  return (
    t(
      `The last column gives the presses: ${first.join(" ")}.`,
      `右端の列から、押す回数は ${first.join(" ")} です。`,
    ) +
    (free
      ? t(
          " Other choices for the free buttons give the other solutions, which may be shorter.",
          "自由なボタンの選び方を変えると、ほかの解（もっと短いかもしれません）が得られます。",
        )
      : "")
  );
}
