// Painting the regions, which are judged after every stroke.

import { latestOnly, post } from "../../lib/api.js";
import { choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { RegionBoard, addressOf, asked, letter, sideOf, tint } from "./board.js";
import { grades } from "./play.js";

/** @import { RegionsStudy as Study } from "../../api.js" */
/** @import { Frame } from "../puzzles/frame.js" */
/** @import { Puzzle } from "./board.js" */

/**
 * @param {Frame} frame
 * @param {Puzzle} puzzle It is changed as it is painted.
 * @param {() => unknown} play
 */
export function edit(frame, puzzle, play) {
  const [n, signal] = [sideOf(puzzle.owners), frame.clear()];
  const nextQuestion = latestOnly(signal);
  let [brush, showsSolution] = [1, false];
  /** @type {number[][]} */
  const earlier = [];
  /** @param {number[]} owners */
  const change = (owners) => (
    earlier.push(puzzle.owners),
    frame.notice.attempt(() => judge(owners))
  );
  /** @param {number} cell */
  const paint = (cell) =>
    cell >= 0 && puzzle.owners[cell] !== brush && change(puzzle.owners.with(cell, brush));
  const board = new RegionBoard(n, paint);
  board.element.style.touchAction = "none";
  board.element.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
    const under = document.elementFromPoint(clientX, clientY);
    if (buttons === 1) paint(board.cells.findIndex((square) => square.contains(under)));
  });

  /** @param {number[]} owners */
  async function judge(owners) {
    const [used, options] = [new Set((puzzle.owners = owners)).size, { signal: nextQuestion() }];
    board.draw(owners, () => "");
    frame.rememberDrawing(addressOf(puzzle), "queens", "crosses");
    frame.count([t("Regions", "部屋"), `${used}/${n}`]);
    frame.allow({ undo: earlier.length > 0, play: used === n, solution: used === n });
    if (used < n)
      return frame.notice.say(
        t(
          `Pick a letter, and tap or drag to paint. It needs ${n} regions.`,
          `文字を選び、タップかドラッグで塗ります。部屋は${n}個必要です。`,
        ),
      );
    /** @type {Study} */
    const { solutions, difficulty } = await post("nqueens/regions/study", asked(puzzle), options);
    const [first, second] = solutions;
    if (!first) return frame.notice.say(t("It has no solution.", "解がありません。"), "bad");
    if (second || showsSolution)
      board.draw(owners, (cell) => (first.includes(cell) ? "queen" : ""));
    if (second) {
      board.point(second);
      return frame.notice.say(
        t(
          "It has several solutions: the queens are one, and the outlined squares another.",
          "解が複数あります。クイーンが1つ目、点線のマスが2つ目の解です。",
        ),
        "bad",
      );
    }
    const grade = difficulty
      ? t(`Level: ${grades()[difficulty]}.`, `難しさ：${grades()[difficulty]}`)
      : t("It needs a guess.", "ただし試し置きが必要です。");
    frame.notice.say(
      t(`It has exactly one solution. ${grade}`, `解はちょうど1通りです。${grade}`),
      "good",
    );
  }

  /** @type {[number, HTMLElement][]} */
  const brushes = Array.from({ length: n }, (_, region) => [
    region,
    h("span", { class: "swatch", style: tint(region) }, letter(region)),
  ]);
  const actions = {
    undo: () => judge(earlier.pop() ?? puzzle.owners),
    clear: () => (frame.wipe(), change(puzzle.owners.map(() => 0))),
    solution: () => ((showsSolution = !showsSolution), judge(puzzle.owners)),
    play,
  };
  frame.show(
    signal,
    board.element,
    actions,
    choice(t("Paint", "塗る"), brushes, brush, (region) => (brush = region)),
  );
  return frame.notice.attempt(() => judge(puzzle.owners));
}
