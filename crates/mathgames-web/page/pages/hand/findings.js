// The strongest primes of a hand, and its ways to go out.

import { post } from "../../lib/api.js";
import { Notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { cardRow, inNumbers } from "../prime/cards.js";
import { comebacksOf, runOf } from "../prime/win.js";
import { cards, verdictName, word } from "../prime/words.js";

/** @import { PrimeFinishes as Finishes, PrimeStep as Step } from "../../api.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Cause } from "../prime/words.js" */

/** @typedef {{ size: number, play: string | null, proved: boolean, cause: Cause | null }} Strongest */
/** @typedef {{ hand: string, sizes: Strongest[] }} Best */

const OBSTACLES = {
  unknown: () => t("None that you know", "覚えている素数にはありません"),
  size: () => t("Too few cards", "枚数が足りません"),
  lone_joker: () => t("A lone joker is no number", "ジョーカー1枚は数になりません"),
  no_ending: () => t("No card can end a prime", "末尾に置けるカードがありません"),
  /** @param {number} divisor */
  multiple_of: (divisor) =>
    t(
      `None: every possible order is a multiple of ${divisor}`,
      `なし（末尾を正しく選んでも${divisor}の倍数）`,
    ),
  every_order: () => t("No order is prime", "どう並べても素数になりません"),
  too_weak: () => t("No prime beats the field", "場に勝てる素数はありません"),
};

/**
 * @param {Best} best
 * @param {object} position
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function strongest({ sizes }, position, signal) {
  const rows = sizes.map(({ size, play, proved, cause }) => {
    const note = !proved && t("probable prime", "確率的素数");
    const found = play
      ? shown(play, note)
      : h("span", { class: "muted" }, word(cause ?? "unknown", OBSTACLES));
    const notice = new Notice();
    const summary = h("summary", {}, h("span", { class: "badge" }, cards(size)), found);
    const details = h("details", {}, summary, notice.element);
    const list = () =>
      notice.attempt(async () => details.append(await plays({ ...position, size }, signal)));
    details.addEventListener("toggle", list, { once: true });
    return h("li", {}, details);
  });
  return h("ol", { class: "plain-list" }, rows);
}

/**
 * The strongest plays of one size, composites and cuts included.
 * @param {object} asked
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
async function plays(asked, signal) {
  /** @type {{ plays: { play: string, kind: string }[], more: boolean, timed_out: boolean }} */
  const { plays, more, timed_out } = await post("prime/plays", { ...asked, limit: 8 }, { signal });
  let end = more
    ? t("There are weaker plays too.", "これより弱い手もあります。")
    : t("There are no other plays.", "ほかに出せる手はありません。");
  if (timed_out) end = t("The search ran out of time.", "時間切れで探索を打ち切りました。");
  const items = plays.map(({ play, kind }) =>
    shown(play, ["cut", "revolution"].includes(kind) && verdictName(kind)),
  );
  return h("div", { class: "stack tight others" }, items, h("p", { class: "muted small" }, end));
}

/**
 * @param {Finishes} found
 * @returns {Child}
 */
export function waysOut({ exhaustive, ways, solution, win }) {
  const items = ways.map(({ forced, risk, steps }, place) =>
    h(
      "li",
      { class: "stack tight" },
      h(
        "b",
        { class: forced ? "badge forced" : "badge" },
        forced
          ? t("✓ Forced win", "✓ 必勝")
          : t(`Risk ${share(risk)}`, `返される確率 ${share(risk)}`),
      ),
      steps.map((step, index) =>
        shown(step.play, index + 1 === steps.length ? t("wins", "上がり") : fate(step)),
      ),
      place === 0 && win && !win.pass && comebacksOf(win),
    ),
  );
  const none = exhaustive
    ? t("No run of plays empties this hand.", "この手札を出し切る手順はありません。")
    : t("No way was found.", "手順は見つかりませんでした。");
  const cutShort = t(
    "The search was cut short, so there may be better ways.",
    "探索を打ち切ったため、もっと良い手順があるかもしれません。",
  );
  const waiting = win?.pass && [
    h("b", { class: "badge forced" }, t("✓ Forced win", "✓ 必勝")),
    runOf(win),
    comebacksOf(win),
  ];
  if (waiting) items.unshift(h("li", { class: "stack tight" }, ...waiting));
  const verdict = {
    not_forced: t("No win is forced.", "必勝の手順はありません。"),
    unknown: t("Whether a win is forced is undecided.", "必勝かどうかは読み切れませんでした。"),
  }[solution];
  return [
    verdict && h("p", { class: "muted small" }, verdict),
    items.length ? h("ol", { class: "plain-list" }, items) : h("p", {}, none),
    !exhaustive && h("p", { class: "muted small" }, cutShort),
  ];
}

/**
 * @param {Step} step
 * @returns {Child}
 */
function fate({ beatable, beaten_by }) {
  if (beaten_by)
    return t(["can lose to ", inNumbers(beaten_by)], [inNumbers(beaten_by), " などで返される"]);
  return beatable
    ? t("only a composite might beat it", "合成数でのみ返されうる")
    : t("keeps the lead", "返されない");
}

/**
 * An estimate as a percentage.
 * @param {number} risk
 * @returns {string}
 */
function share(risk) {
  const percent = Math.round(100 * risk);
  return risk < 0.01 ? t("under 1%", "1%未満") : t(`about ${percent}%`, `約${percent}%`);
}

/**
 * @param {string} play
 * @param {Child} note
 * @returns {HTMLElement}
 */
function shown(play, note) {
  return h(
    "span",
    { class: "row shown" },
    cardRow(play),
    h("b", {}, inNumbers(play)),
    note && h("span", { class: "muted small" }, note),
  );
}
