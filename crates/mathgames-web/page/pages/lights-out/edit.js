// Drawing a board, which is solved after every stroke.

import { latestOnly, post } from "../../lib/api.js";
import { choice } from "../../lib/controls.js";
import { counted, t } from "../../lib/language.js";
import { Lamps, addressOf, levelsOf, setting } from "./lamps.js";

/** @import { Frame } from "../puzzles/frame.js" */
/** @import { Levels, Report, Rules } from "./lamps.js" */

/**
 * @param {Frame} frame
 * @param {Rules & { levels: Levels }} draft Its levels are changed as they are drawn.
 * @param {() => unknown} drawn Is called after each change.
 * @param {() => unknown} play
 */
export function edit(frame, draft, drawn, play) {
  const signal = frame.clear();
  const nextQuestion = latestOnly(signal);
  let makesHoles = false;
  const lamps = new Lamps(draft, draft.levels.length, (cell) => {
    const level = draft.levels[cell];
    const next = level === null ? 0 : makesHoles ? null : (level + 1) % draft.colors;
    return change(draft.levels.with(cell, next));
  });

  /** @param {number | string} par */
  const count = (par) =>
    frame.count([t("Lit", "点灯"), draft.levels.filter(Boolean).length], [t("Par", "最短"), par]);

  /** @type {Levels[]} */
  const earlier = [];

  /** @param {Levels} levels */
  function change(levels) {
    earlier.push(draft.levels);
    return stand(levels);
  }

  /** @param {Levels} levels */
  function stand(levels) {
    draft.levels = levels;
    frame.allow({ undo: earlier.length > 0 });
    drawn();
    lamps.draw(levels);
    frame.rememberDrawing(addressOf(draft, levels), "moves");
    return frame.notice.attempt(async () => {
      /** @type {Report} */
      const report = await post("lightsout/solution", setting(draft, levels), {
        signal: nextQuestion(),
      });
      lamps.draw(
        levels,
        levelsOf(report.presses ?? report.witness ?? []),
        report.witness ? "weight" : "press",
      );
      count(report.count === null ? "–" : `${report.minimal ? "" : "≤"}${report.count}`);
      frame.allow({ play: Boolean(report.count) });
      frame.notice.say(verdict(report), report.witness ? "bad" : report.count ? "good" : "plain");
    });
  }

  /** @param {number} level */
  function flood(level) {
    frame.wipe();
    return change(draft.levels.map((old) => (old === null ? null : level)));
  }
  /** @type {[boolean, string][]} */
  const brushes = [
    [false, t("Lights", "明かり")],
    [true, t("Holes", "穴")],
  ];
  frame.show(
    signal,
    lamps.element,
    {
      undo: () => stand(earlier.pop() ?? draft.levels),
      clear: () => flood(0),
      fill: () => flood(1),
      play,
    },
    choice(t("Draw", "描くもの"), brushes, makesHoles, (chosen) => (makesHoles = chosen)),
  );
  count("–");
  return stand(draft.levels);
}

/** @param {Report} report */
function verdict({ count, colors, witness_sum: sum }) {
  if (count === 0) return t("Tap to draw a board.", "マスをタップして盤面を描きましょう。");
  if (count !== null) {
    const presses = counted(count, "press", "presses");
    return t(
      `Solvable in ${presses}: the rings.`,
      `輪の付いたマスを押せば、${count}手で解けます。`,
    );
  }
  return colors === 2
    ? t(
        "No solution. An odd number of the framed lights are on, and every press flips an even number of them.",
        "解けません。枠の付いたマスは奇数個が点灯していますが、どこを押しても偶数個ずつしか反転しません。",
      )
    : t(
        `No solution. Weigh each framed level as marked: the sum is ${sum} modulo ${colors}, not 0, and no press changes that.`,
        `解けません。枠の付いたマスの数に重みを掛けて足すと、${colors}で割った余りは${sum}です。どこを押しても0にはなりません。`,
      );
}
