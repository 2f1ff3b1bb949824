// What the review has to say of a game, and of each turn.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";
import { comebacksOf, runOf } from "../prime/win.js";
import { levels } from "../prime/words.js";

/** @import { ReviewGame as Game } from "../../api.js" */
/** @import { Child } from "../../lib/dom.js" */

/**
 * @template {{ line: number }} T
 * @param {T[]} findings
 * @param {number} line
 * @returns {T | undefined}
 */
const on = (findings, line) => findings.find((found) => found.line === line);

/**
 * The mark of a turn in the list of moves.
 * @param {Game} game
 * @param {number} line
 * @returns {Child}
 */
export function markOf({ thrown_wins, missed_wins }, line) {
  /** @type {(mark: string, label: string) => Child} */
  const badge = (mark, label) =>
    h("b", { class: "missed", role: "img", "aria-label": label }, mark);
  if (on(thrown_wins, line)) return badge("?", t("forced win thrown away", "必勝の逃し"));
  return on(missed_wins, line) && badge("!", t("missed win", "上がりの見逃し"));
}

/**
 * What could have been done on a turn. The easiest win comes first.
 * @param {Game} game
 * @param {number} line
 * @returns {Child}
 */
export function adviceOn({ thrown_wins, missed_wins, fouls }, line) {
  const [thrown, missed, foul] = [on(thrown_wins, line), on(missed_wins, line), on(fouls, line)];
  /** @type {(title: string, ...rest: Child[]) => HTMLElement} */
  const box = (title, ...rest) => h("div", { class: "row chance" }, h("b", {}, title), ...rest);
  const level = thrown?.level && levels()[thrown.level];
  const notes = [
    thrown?.after_draw && t("With the card that was drawn. ", "ドローしたカードを使います。"),
    level && t(`Primes of level: ${level}.`, `必要な素数は「${level}」レベル。`),
  ];
  return [
    thrown &&
      box(
        t(`? ${thrown.player} threw away a forced win`, `? ${thrown.player} はここで必勝を逃した`),
        runOf(thrown),
        comebacksOf(thrown),
        h("span", { class: "muted small" }, notes),
      ),
    missed &&
      `${missed.plays}` !== `${thrown?.plays}` &&
      box(
        t(`! ${missed.player} could have won with`, `! ${missed.player} はこれで上がれた`),
        runOf(missed),
      ),
    foul &&
      (foul.prime
        ? box(
            t("The same cards spell a prime", "同じカードで素数が作れた"),
            runOf({ plays: [foul.prime] }),
            !foul.beats_field &&
              t("(but it does not beat the field)", "（ただし場には勝てません）"),
          )
        : h(
            "p",
            { class: "muted" },
            t("No order of these cards is prime.", "このカードは、どう並べても素数になりません。"),
          )),
  ];
}

/**
 * The findings of a game, with ways to the turns that matter most.
 * @param {Game} game
 * @param {(line: number) => void} visit
 * @returns {HTMLElement}
 */
export function summary(
  { thrown_wins, missed_wins, turning_point: point, skipped, hidden },
  visit,
) {
  const rank = (/** @type {string | null} */ level) => Object.keys(levels()).indexOf(level ?? "");
  const easiest = thrown_wins.toReversed().toSorted((a, b) => rank(a.level) - rank(b.level))[0];
  const twists = point && {
    thrown_win: t(`${point.player} threw away a win`, `${point.player} が必勝を逃した手`),
    foul: t(`the last foul of ${point.player}`, `${point.player} の最後の反則`),
    forced_win: t(
      `${point.player} could no longer be stopped`,
      `${point.player} の必勝が決まった手`,
    ),
  };
  const lines = skipped.join(", ");
  return h(
    "div",
    { class: "stack tight" },
    easiest &&
      easiest.line !== point?.line &&
      button(
        t(`The easiest win that ${easiest.player} had`, `いちばん易しい必勝（${easiest.player}）`),
        () => visit(easiest.line),
      ),
    point &&
      button([t("Turning point: ", "勝負の分かれ目："), twists?.[point.kind]], () =>
        visit(point.line),
      ),
    h(
      "p",
      { class: "muted small" },
      t(
        `${counted(thrown_wins.length, "forced win")} thrown away, and ${counted(missed_wins.length, "missed win")} found. `,
        `必勝を逃したのは${thrown_wins.length}回、見つかった上がりの見逃しは${missed_wins.length}回。`,
      ),
      hidden &&
        t(
          `The hand of ${hidden} is not given, so their turns are only checked. `,
          `${hidden} の手札は不明なので、その手番は検討しません。`,
        ),
      lines &&
        t(
          `Skipped as titles or remarks: line ${lines}.`,
          `${lines}行目は見出しやメモとして読み飛ばしました。`,
        ),
    ),
  );
}
