// How a run is going, and how it went.

import { h } from "../../lib/dom.js";
import { counted, t } from "../../lib/language.js";
import { address } from "../../lib/page.js";
import { invitation } from "../../lib/room/lobby.js";
import { choices } from "./order.js";
import { emblem } from "./pictures.js";
import { lead, stageName, tenths } from "./words.js";

/** @import { Page } from "../../lib/page.js" */
/** @import { Run, View } from "./types.js" */

/**
 * Each stage's time, against the best before this run.
 * @param {View} view
 * @param {(number | undefined)[]} bests
 */
export function splits({ splits, current, ending }, bests) {
  const longest = Math.max(1, ...splits.map(({ time }) => time ?? 0));
  const rows = splits.map(({ title, time, mistakes }, at) => {
    const best = bests[at];
    const against = best && (time === null ? tenths(best) : lead(time, best));
    const isBetter = best && time !== null && time < best;
    const blank = ending && at === current ? t("time up", "時間切れ") : "–";
    const share = { "--share": (time ?? 0) / longest };
    return h(
      "tr",
      { "aria-current": at === current && !ending, class: at > current && "muted" },
      h(
        "th",
        { scope: "row" },
        h("div", {}, emblem(title), h("span", { style: share }, stageName(title))),
      ),
      h("td", { class: "time" }, time === null ? blank : tenths(time)),
      h("td", { class: isBetter ? "better" : "muted" }, against),
      h("td", { class: "mistakes" }, mistakes > 0 && mistakes),
    );
  });
  const head = t(["Stage", "Time", "Best"], ["ステージ", "タイム", "ベスト"]);
  const top = h(
    "tr",
    {},
    head.map((label) => h("th", { scope: "col" }, label)),
    h("th", { scope: "col", "aria-label": t("Mistakes", "ミス") }, "✕"),
  );
  return h("table", { class: "data splits" }, h("thead", {}, top), h("tbody", {}, rows));
}

/**
 * @param {View} view
 * @param {number | undefined} best Before this run.
 * @param {number} rival The time that a link gave, a friend's or one's own, or 0.
 */
export function verdict({ course, splits, current, ending }, best, rival) {
  const time = ending?.finished;
  const mistakes = splits.reduce((sum, split) => sum + split.mistakes, 0);
  const name = stageName(splits[current].title);
  const what = splits.length > 1 ? course : name;
  const [headline, figure] =
    time === undefined
      ? [t(`Time ran out in ${name}`, `${name}で時間切れ`), `${current} / ${splits.length}`]
      : [t(`${what} cleared!`, `${what} クリア！`), tenths(time)];
  const remarks = [
    mistakes ? t(counted(mistakes, "mistake"), `ミス${mistakes}回`) : t("No mistakes", "ノーミス"),
    time && best && time < best && t("★ New personal best", "★ 自己ベスト更新"),
    time && best && `${t("Against your best", "自己ベスト比")} ${lead(time, best)}`,
    time && rival > 0 && `${t("Against the time to beat", "目標タイム比")} ${lead(time, rival)}`,
  ];
  return h(
    "div",
    { class: "finish" },
    h("h2", {}, headline),
    h("b", { class: "clock" }, figure),
    h(
      "ul",
      {},
      remarks.filter(Boolean).map((remark) => h("li", {}, remark)),
    ),
  );
}

/**
 * The link that deals this run again, with its time to beat.
 * @param {Page} page
 * @param {Run} table
 */
export function challenge(page, table) {
  const [seed, beat] = [table.snapshot.seed ?? "", String(table.view.ending?.finished ?? "")];
  const same = address(page.id, choices(page, { seed, beat }));
  const other = address(page.id, choices(page, { seed: "", beat: "" }));
  const box = invitation(page, t("Challenge a friend", "友だちに挑戦状を送る"), same);
  const about = t(
    `The link deals this very run, seed ${seed}.`,
    `同じ問題（シード ${seed}）で遊べるリンクです。`,
  );
  box.firstElementChild?.after(h("p", {}, about));
  const links = [
    h("a", { class: "button", href: same }, t("These deals again", "同じ問題で再挑戦")),
    h("a", { class: "button", href: other }, t("Change the course", "コースを選び直す")),
  ];
  return [h("div", { class: "row" }, links), box];
}
